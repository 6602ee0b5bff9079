import type { Universe } from '../../../core/universe';
import { fillsEmptySpace, mayIdleByChance, usesChance } from '../../../rules/registry';

export type RepeatStatus =
  | { readonly kind: 'died' }
  /** If generations were skipped, the period is not exact: the true period divides it. */
  | { readonly kind: 'repeats'; readonly period: bigint; readonly isExact: boolean };

interface Sighting {
  readonly generation: bigint;
  /** How many generations had been observed before this one. */
  readonly observations: number;
}

const RECENT_SIGHTINGS = 4096;

/** Detects that a world has died, or repeats an earlier generation, by comparing fingerprints. */
export class RepeatWatcher {
  status: RepeatStatus | null = null;
  private recent = new Map<string, Sighting>();
  private older = new Map<string, Sighting>();
  /** The 1st, 2nd, 4th, 8th... sightings are kept for ever, to detect very long periods. */
  private readonly landmarks = new Map<string, Sighting>();
  private observations = 0;

  get hasObserved(): boolean {
    return this.observations > 0;
  }

  observe(universe: Universe): void {
    const now = { generation: universe.generation, observations: this.observations++ };
    if (universe.population() === 0n && !fillsEmptySpace(universe.world.rule)) {
      if (now.observations > 0) this.status = { kind: 'died' };
      return;
    }
    const fingerprint = universe.fingerprint();
    const earlier =
      this.recent.get(fingerprint) ??
      this.older.get(fingerprint) ??
      this.landmarks.get(fingerprint);
    if (earlier)
      this.conclude(
        universe,
        now.generation - earlier.generation,
        now.observations - earlier.observations,
      );
    if (this.recent.size === RECENT_SIGHTINGS) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(fingerprint, now);
    if (Number.isInteger(Math.log2(this.observations))) this.landmarks.set(fingerprint, now);
  }

  private conclude(universe: Universe, period: bigint, observations: number): void {
    // Under a random rule a repeat may be a coincidence, unless nothing on the board can change.
    const mayBeCoincidence = period > 1n ? usesChance : mayIdleByChance;
    if (mayBeCoincidence(universe.world.rule, universe.counts())) return;
    if (this.status?.kind === 'repeats' && this.status.isExact && this.status.period <= period)
      return;
    this.status = { kind: 'repeats', period, isExact: period === BigInt(observations) };
  }
}
