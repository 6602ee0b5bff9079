/** Pairs as many as it can of one kind with the other, by augmenting paths. */
export class Matching {
  constructor(
    private readonly choicesOf: (chooser: number) => readonly number[],
    readonly chosenBy = new Map<number, number>(),
    readonly choiceOf = new Map<number, number>(),
  ) {}

  /** Finds the newcomer a choice, if need be by sending others elsewhere. Nobody loses theirs. */
  add(newcomer: number): boolean {
    if (this.choiceOf.has(newcomer)) return true;
    const wantedBy = new Map<number, number>();
    const queue = [newcomer];
    for (const chooser of queue) {
      for (const choice of this.choicesOf(chooser)) {
        if (wantedBy.has(choice)) continue;
        wantedBy.set(choice, chooser);
        const holder = this.chosenBy.get(choice);
        if (holder === undefined) return this.shiftInto(choice, wantedBy);
        queue.push(holder);
      }
    }
    return false;
  }

  private shiftInto(vacant: number, wantedBy: Map<number, number>): true {
    for (let choice: number | undefined = vacant; choice !== undefined;) {
      const chooser = wantedBy.get(choice) as number;
      const left = this.choiceOf.get(chooser);
      this.chosenBy.set(choice, chooser);
      this.choiceOf.set(chooser, choice);
      choice = left;
    }
    return true;
  }
}
