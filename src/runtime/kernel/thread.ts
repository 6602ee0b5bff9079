// AssemblyScript. Some kernels are built twice: for one thread, and for several that share a memory.
// In the shared build each thread has its own variables, but `memory.data` is common to all. A
// scratch area is therefore allocated THREADS times over, and each thread uses only its own part.

export declare const threadNumber: u32;

/** This must equal MAX_THREADS in ../threads.ts. */
export const THREADS: i32 = ASC_FEATURE_THREADS ? 32 : 1;
/** This thread's index, which is 0 on the thread that owns the world. */
export const THREAD: u32 = ASC_FEATURE_THREADS ? threadNumber : 0;
/** Threads that write to the same cache line hold each other up. */
export const CACHE_LINE: i32 = 64;
