// Picks out the objects that are rare enough to announce while a soup search runs (see haul.ts).
// An apgcode is an object's canonical name. Its prefix gives the kind, such as `xq` for a spaceship.
import type { Tally } from './tally';

export interface Find {
  readonly apgcode: string;
  /** The index of the soup that left the object. */
  readonly index: number;
}

/** An object that appears within this many soups of the start is common, and is not announced. */
const COMMON_SOUPS = 1000;

/** The pulsar and the lightweight spaceship are common, yet the first soups may happen to lack them. */
const COMMON_OBJECTS = ['xp3_co9nas0san9oczgoldlo0oldlogz1047210127401', 'xq4_6frc'];

const mayBeRare = (apgcode: string): boolean => !COMMON_OBJECTS.includes(apgcode);

/** `xs14` for a still life of 14 cells, `xp15` for an oscillator of period 15. */
const classOf = (apgcode: string): string => /^(ov_)?[^_]+/.exec(apgcode)?.[0] ?? apgcode;

/**
 * A rare find is a new spaceship, the first still life of its size, or the first oscillator of its
 * period. Announcing every new object would be too much: symmetric soups leave hundreds each second.
 */
export class RareFindDetector {
  private readonly classes: Set<string>;

  constructor(private readonly tally: Tally) {
    this.classes = new Set([...tally.kinds.keys()].filter(mayBeRare).map(classOf));
  }

  /** Must be called before `more` is added to the tally, or none of its objects would be new. */
  detect(more: Tally): Find[] {
    const finds: Find[] = [];
    for (const [apgcode, { samples }] of more.kinds) {
      if (this.tally.kinds.has(apgcode) || !mayBeRare(apgcode)) continue;
      const isRare = apgcode.startsWith('xq') || !this.classes.has(classOf(apgcode));
      this.classes.add(classOf(apgcode));
      if (isRare && this.tally.soups >= COMMON_SOUPS) finds.push({ apgcode, index: samples[0] });
    }
    return finds;
  }
}
