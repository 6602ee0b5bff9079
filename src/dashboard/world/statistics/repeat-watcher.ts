import type { Universe } from '../../../core/universe';
import { fillsEmptySpace, mayIdleByChance, usesChance } from '../../../rules/registry';

export type RepeatStatus =
  | { readonly kind: 'died' }
  /** After jumps, all that is known is that the true period divides this one. */
  | { readonly kind: 'repeats'; readonly period: bigint; readonly isExact: boolean };

interface Sighting {
  readonly generation: bigint;
  /** How many generations had been looked at before it. */
  readonly looks: number;
}

const RECENT_SIGHTINGS = 4096;

/** Notices when a world dies or comes back to where it has been. */
export class RepeatWatcher {
  fate: RepeatStatus | null = null;
  private recent = new Map<string, Sighting>();
  private older = new Map<string, Sighting>();
  /** A few sightings are kept for good, ever further apart, to catch the longest periods. */
  private readonly landmarks = new Map<string, Sighting>();
  private looks = 0;

  get hasLooked(): boolean {
    return this.looks > 0;
  }

  observe(universe: Universe): void {
    const now = { generation: universe.generation, looks: this.looks++ };
    if (universe.population() === 0n && !fillsEmptySpace(universe.world.rule)) {
      if (now.looks > 0) this.fate = { kind: 'died' };
      return;
    }
    const print = universe.fingerprint();
    const then = this.recent.get(print) ?? this.older.get(print) ?? this.landmarks.get(print);
    if (then) this.conclude(universe, now.generation - then.generation, now.looks - then.looks);
    if (this.recent.size === RECENT_SIGHTINGS) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(print, now);
    if (Number.isInteger(Math.log2(this.looks))) this.landmarks.set(print, now);
  }

  private conclude(universe: Universe, period: bigint, looks: number): void {
    // Where chance plays a part, only a board on which nothing can move is bound to stay so.
    const mayBeLuck = period > 1n ? usesChance : mayIdleByChance;
    if (mayBeLuck(universe.world.rule, universe.counts())) return;
    if (this.fate?.kind === 'repeats' && this.fate.isExact && this.fate.period <= period) return;
    this.fate = { kind: 'repeats', period, isExact: period === BigInt(looks) };
  }
}
