// The library's `place`. This file's declarations are shipped as types, so its public signatures may
// name a type only from types.ts.
import { InputError, withErrorContext } from '../core/errors';
import { runToCompletion } from '../core/work';
import { openPattern, openScene, openText } from '../operations/open';
import { PLACE_OPTIONS, planPlacements, runPlacements } from '../operations/place/place';
import { placementsToJson } from '../operations/place/report';
import { resolveWorldOptions } from '../operations/world-options';
import { parsePatternText } from '../platform/pattern-files';
import { readLibraryOptions, withOwnRuleFolders } from './options';
import type { Direction, ObjectCount } from './types';

/** A `Game`, a pattern's text such as RLE, or the name of a file, a library pattern or an apgcode. */
type PatternArgument = string | { toRle(): string };

/** The arguments and options of `lifeboard place`. */
export interface PlaceOptions {
  readonly world: PatternArgument;
  readonly part: PatternArgument;
  /** Where to try the top-left of the part's box: `[X1, Y1, X2, Y2]`, or the same as text. */
  readonly area?: readonly (number | bigint)[] | string;
  readonly generations?: number | bigint | string;
  readonly threads?: number | bigint | string;
  readonly rule?: string;
  readonly rules?: string | readonly string[];
  readonly edges?: string;
  /** On abort, the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What `lifeboard place --json` prints. */
export interface Placements {
  tried: number;
  /** How many placements never interact with the world. */
  missed: number;
  /** The best come first. */
  outcomes: {
    /** The part is whole in the end, where it would have been alone. */
    survives: boolean;
    /** False if the limit of generations was reached first. */
    settled: boolean;
    /** What else is left. A stream counts as one ship, and `streams` gives its period. */
    objects: readonly (ObjectCount & { streams?: Partial<Record<Direction, number>> })[];
    count: number;
    /** Up to ten examples. `rle` is the world with the part in it. */
    placements: { x: number; y: number; transform: string; phase: number; rle: string }[];
  }[];
}

/** Tries a part in every orientation, phase and position near a world. */
export async function place({
  signal,
  world,
  part,
  area,
  ...given
}: PlaceOptions): Promise<Placements> {
  signal?.throwIfAborted();
  const options = readLibraryOptions(PLACE_OPTIONS, {
    ...given,
    area: Array.isArray(area) ? area.join() : area,
  });
  const [worldSource, partSource] = [
    withErrorContext('world', () => toSource(world)),
    withErrorContext('part', () => toSource(part)),
  ];
  const plan = withOwnRuleFolders(() => {
    const worldOptions = resolveWorldOptions(options, {}, isText(worldSource) ? [] : [worldSource]);
    const scene = (isText(worldSource) ? openText : openScene)(worldSource, worldOptions, {});
    const pattern = isText(partSource)
      ? parsePatternText(partSource)
      : openPattern(partSource, undefined, {});
    return runToCompletion(planPlacements(scene, pattern, options));
  });
  return placementsToJson(plan, await runPlacements(plan, options, { signal }));
}

function toSource(argument: PatternArgument): string {
  if (typeof argument === 'string') return argument;
  if (typeof argument?.toRle === 'function') return argument.toRle();
  throw new InputError("give a Game, a pattern's text, or the name of a file or a pattern");
}

/** A pattern's text has several lines, or ends as RLE does. */
const isText = (source: string): boolean => /\n|!\s*$/.test(source);
