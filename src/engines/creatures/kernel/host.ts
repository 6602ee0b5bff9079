// The function that this kernel imports from the host, which is the TypeScript code that loads it.
// The order of turns also imports `reserveUpTo` (see parts/bytes/kernel/host.ts).

/** Returns the cell that is joined to the board at a position beyond its edge, or -1 if none is. */
export declare function cellBeyondEdge(x: i32, y: i32): i32;
