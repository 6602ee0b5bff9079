// What a mosaic costs, in quads worked out. The kernel's tally and the host's planner both go by this.

/** To look up one quad of pieces that is already known. */
export const PIECE_COST = 1.0 / 30;
/** For a turn, however small it is. */
export const TURN_COST = 8 * PIECE_COST;
