import type { EngineName } from '../../src/engines/parts/plane/plane-engine';
import type { EngineSelector } from '../../src/engines/plane/engine-selector';

/** Gives the engines one turn each, round and round, whatever that costs. */
export function inTurn(...names: EngineName[]): () => EngineSelector {
  return () => {
    let [left, turn] = [names, 0];
    return {
      choose: () => left[turn++ % left.length],
      record() {},
      ruleOut: (name) => (left = left.filter((other) => other !== name)).length > 0,
    };
  };
}
