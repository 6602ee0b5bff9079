// What other kernels import from this one.

export declare function nextCore(block: v128): u32;
export declare function evolvedMiddle(nw: v128, ne: v128, sw: v128, se: v128, isTwice: bool): v128;
