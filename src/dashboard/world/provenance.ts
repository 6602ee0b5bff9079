/** One world from its opening on. Every step of undo shares it, and so learns of a save. */
interface Document {
  file: string | null;
  saved: Provenance | null;
  isPractice?: boolean;
}

/** Where a world's cells came from. Each edit gives a new one, and undo brings back the old. */
export class Provenance {
  private constructor(
    private readonly document: Document,
    /** Chance has had a part in the cells, so the seed matters. */
    public isRandom: boolean,
  ) {}

  /** For a world that has just been opened, and so has nothing to lose. */
  static opened(file: string | null = null, isRandom = false): Provenance {
    const document: Document = { file, saved: null };
    return (document.saved = new Provenance(document, isRandom));
  }

  /** For the tour's boards, whose edits are only exercises. */
  static practice(): Provenance {
    const provenance = Provenance.opened();
    provenance.document.isPractice = true;
    return provenance;
  }

  get file(): string | null {
    return this.document.file;
  }

  get isUnsaved(): boolean {
    return this.document.saved !== this;
  }

  get isUnsavedWork(): boolean {
    return this.isUnsaved && !this.document.isPractice;
  }

  edited(): Provenance {
    return new Provenance(this.document, this.isRandom);
  }

  markSaved(file: string): void {
    Object.assign(this.document, { file, saved: this, isPractice: false });
  }
}
