// The costs of a mosaic (see mosaic.ts), where computing one new quad costs 1. They have a file of
// their own because both the kernel's counters and the host's planner import them.

/** The cost of looking up one quad of pieces whose result is already in the memo. */
export const PIECE_COST = 1.0 / 30;
/** The fixed cost of one pass over the pieces. */
export const PASS_COST = 8 * PIECE_COST;
