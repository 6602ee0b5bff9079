import type { Orientation } from './operations';

/** The turns and flips that a user asks for by name. */
export const TRANSFORMS = {
  'rotate-left': { transpose: true, mirrorY: true },
  'rotate-right': { transpose: true, mirrorX: true },
  'flip-across': { mirrorX: true },
  'flip-over': { mirrorY: true },
} satisfies Record<string, Orientation>;

export type TransformName = keyof typeof TRANSFORMS;
