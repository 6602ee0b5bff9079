// The entry point of the tile kernel's build for a shared memory, which alone has atomic operations.

export * from './index';
export { closeRounds, joinRounds, leadRound, openRounds, waitForRound } from './rounds';
