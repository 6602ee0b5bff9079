// The functions that other kernels import from the lookup kernel. AssemblyScript names the import
// module after this file.

export declare function nextCore(block: v128): u32;
export declare function evolvedMiddle(nw: v128, ne: v128, sw: v128, se: v128, isTwice: bool): v128;
