import type * as Fflate from 'fflate';

/** The compression library is loaded on first use, so that it does not slow every start. */
// eslint-disable-next-line @typescript-eslint/no-require-imports
export const fflate = (): typeof Fflate => require('fflate');
