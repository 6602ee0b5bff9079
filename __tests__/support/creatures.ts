// Helpers for the tests of models with creatures.
import {
  AGE,
  attributesOf,
  GROUND,
  GROUND_AGE,
  layerWithin,
  numberLayer,
  ABSENT,
} from '../../src/core/cells/attributes';
import type { Cells } from '../../src/core/cells/cells';
import { sampleStates } from '../../src/core/cells/sampling';
import { ORIGIN, rectOf, type Size } from '../../src/core/geometry';
import { bareGround } from '../../src/core/rule';
import { createUniverse } from '../../src/engines/registry';
import type { Model } from '../../src/rules/model/model';
import { parseRule, parseRuleText } from '../../src/rules/registry';
import { freshScene, type WorldOptions } from '../../src/rules/setup';
import type { Place } from './reference-creatures';

export const modelOf = (source: string) =>
  (source.includes('\n') ? parseRuleText(source) : parseRule(source)) as Model;

/** A random start of a built-in model, or of one given as YAML, run for some generations. */
export function started(source: string, options: WorldOptions = {}, generations = 0) {
  const universe = createUniverse(
    freshScene({ rule: modelOf(source), random: true, seed: 1, ...options }),
  );
  universe.advanceTo(BigInt(generations), () => false);
  return universe;
}

/** Everything about each cell of a board, in reading order. An age that is not kept is -1. */
export function placesOf(cells: Cells, model: Model, { width, height }: Size): Place[] {
  const visible = sampleStates(cells, { ...ORIGIN, scale: 0, width, height });
  const names = model.traits.flatMap(({ numbers }) => numbers.map(({ name }) => numberLayer(name)));
  const layers = new Map(
    [AGE, GROUND, GROUND_AGE, ...names].map((name) => [
      name,
      layerWithin(attributesOf(cells), name, rectOf({ width, height })),
    ]),
  );
  const bare = bareGround(model);
  return [...visible].map((shown, index) => {
    const read = (name: string) => layers.get(name)?.[index] ?? ABSENT;
    const top = model.states[shown].isGround ? 0 : shown;
    const has = model.traits[top].numbers.map(({ name }) => [name, read(numberLayer(name))]);
    return {
      x: index % width,
      y: Math.floor(index / width),
      top: {
        state: model.states[top].plural,
        age: Math.max(-1, read(AGE)),
        has: Object.fromEntries(has),
      },
      ...(bare && {
        ground: {
          state: model.states[Math.max(bare, shown, read(GROUND))].plural,
          age: Math.max(-1, read(GROUND_AGE)),
          has: {},
        },
      }),
    };
  });
}
