// The functions that this kernel imports from the host, which is the TypeScript code that loads it.
// AssemblyScript names the import module after this file.

/** Returns the address of a cell's neighbour in the same array, or 0 if it has none. */
export declare function neighbourOf(cell: usize, dx: i32, dy: i32): usize;

/**
 * Grows the memory to include this address, or throws if that exceeds the memory limit. Returns the
 * address up to which the memory may be used without calling again.
 */
export declare function reserveUpTo(end: usize): usize;
