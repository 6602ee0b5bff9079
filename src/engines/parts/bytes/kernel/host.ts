/** The address of a cell's neighbour, in the same array as the cell; 0 where there is none. */
export declare function neighbourOf(cell: usize, dx: i32, dy: i32): usize;

/**
 * Makes the memory reach this address, or throws if that is past the world's limit. Returns how far
 * the memory may be used without asking again.
 */
export declare function reserveUpTo(end: usize): usize;
