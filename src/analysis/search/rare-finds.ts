// Which new objects are worth a word while a search runs.
import type { Tally } from './tally';

export interface Find {
  readonly apgcode: string;
  /** The soup that gave it. */
  readonly index: number;
}

/** What has turned up within this many soups is common. */
const COMMON_SOUPS = 1000;

/** `xs14` for a still life of 14 cells, `xp15` for an oscillator of period 15. */
const classOf = (apgcode: string): string => /^(ov_)?[^_]+/.exec(apgcode)?.[0] ?? apgcode;

/**
 * A rare find is a new spaceship, or the first still life of its size or oscillator of its period.
 * New objects as such are too many to name: with symmetry, they come by the hundred each second.
 */
export class RareFindDetector {
  private readonly classes: Set<string>;

  constructor(private readonly tally: Tally) {
    this.classes = new Set([...tally.kinds.keys()].map(classOf));
  }

  /** Call it before `more` is added to the tally. */
  findsIn(more: Tally): Find[] {
    const finds: Find[] = [];
    for (const [apgcode, { samples }] of more.kinds) {
      if (this.tally.kinds.has(apgcode)) continue;
      const isRare = apgcode.startsWith('xq') || !this.classes.has(classOf(apgcode));
      this.classes.add(classOf(apgcode));
      if (isRare && this.tally.soups >= COMMON_SOUPS) finds.push({ apgcode, index: samples[0] });
    }
    return finds;
  }
}
