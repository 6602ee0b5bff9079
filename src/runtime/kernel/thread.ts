// Some kernels are built twice: for one thread, and for several that share a memory.
// There each thread has its own copy of the variables, but `memory.data` is common to all. So a
// scratch area is THREADS times its size, and each thread keeps to its own part.

export declare const threadNumber: u32;

/** MAX_THREADS in ../threads.ts. */
export const THREADS: i32 = ASC_FEATURE_THREADS ? 32 : 1;
/** 0 on the thread that owns the world. */
export const THREAD: u32 = ASC_FEATURE_THREADS ? threadNumber : 0;
/** Threads that write to the same cache line hold each other up. */
export const CACHE_LINE: i32 = 64;
