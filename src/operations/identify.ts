// Says what a pattern is, or what becomes of it.
import { describeIdentity, identify as findIdentity, identityToJson } from '../analysis/identify';
import type { Scene } from '../core/pattern';
import type { Work } from '../core/work';

export interface Identification {
  /** The answer in sentences, for a person. */
  readonly paragraphs: string[];
  /** The answer for a program. */
  readonly json: ReturnType<typeof identityToJson>;
}

/**
 * The analysis runs a copy of the scene, whose engine may take up to `memoryBytes`. With `places`,
 * the answer also says where each ship is, as the option `--places` asks.
 */
export function* identify(scene: Scene, memoryBytes: number, places = false): Work<Identification> {
  const identity = yield* findIdentity(scene, memoryBytes, places);
  return { paragraphs: describeIdentity(identity), json: identityToJson(identity) };
}
