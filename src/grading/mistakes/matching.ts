// Bipartite matching, with which wanderers.ts pairs wanderers with the cells that they moved to.

/** A maximum bipartite matching between choosers and their choices, built by augmenting paths. */
export class Matching {
  /**
   * The choices that a failed search reached. No later path through them can succeed either, so
   * leaving them out keeps the time of all the failed searches together linear.
   */
  private readonly deadEnds = new Set<number>();

  constructor(
    private readonly choicesOf: (chooser: number) => readonly number[],
    readonly chosenBy = new Map<number, number>(),
    readonly choiceOf = new Map<number, number>(),
  ) {}

  /**
   * Matches one more chooser, moving others to different choices if necessary. No chooser loses its
   * match. Returns false if that is impossible.
   */
  add(newcomer: number): boolean {
    if (this.choiceOf.has(newcomer)) return true;
    const wantedBy = new Map<number, number>();
    const queue = [newcomer];
    for (const chooser of queue) {
      for (const choice of this.choicesOf(chooser)) {
        if (wantedBy.has(choice) || this.deadEnds.has(choice)) continue;
        wantedBy.set(choice, chooser);
        const holder = this.chosenBy.get(choice);
        if (holder === undefined) return this.augment(choice, wantedBy);
        queue.push(holder);
      }
    }
    for (const choice of wantedBy.keys()) this.deadEnds.add(choice);
    return false;
  }

  /** Follows the augmenting path back from a vacant choice, and reassigns each chooser on it. */
  private augment(vacant: number, wantedBy: Map<number, number>): true {
    for (let choice: number | undefined = vacant; choice !== undefined;) {
      const chooser = wantedBy.get(choice) as number;
      const previous = this.choiceOf.get(chooser);
      this.chosenBy.set(choice, chooser);
      this.choiceOf.set(chooser, choice);
      choice = previous;
    }
    return true;
  }
}
