import type { Puzzle } from '../../analysis/puzzle/puzzle';

/** What all versions of one world share, so that a save is known to every undo step. */
interface Document {
  file: string | null;
  /** The version that was opened or last saved. */
  saved: Provenance | null;
  isPractice?: boolean;
  puzzle?: Puzzle;
}

/**
 * Identifies one version of a world, to tell where it came from and whether it is saved. Each edit
 * makes a new provenance, and undo restores the old one.
 */
export class Provenance {
  /**
   * This version was opened from an autosaved file (see platform/resume.ts), so it need not be
   * autosaved again when another world replaces it.
   */
  hasResumeCopy = false;

  private constructor(
    private readonly document: Document,
    /** The cells depend on the random seed. */
    public isRandom: boolean,
  ) {}

  /** The provenance of a world that has just been opened, and so has no unsaved edits. */
  static opened(file: string | null = null, isRandom = false): Provenance {
    const document: Document = { file, saved: null };
    return (document.saved = new Provenance(document, isRandom));
  }

  /** The provenance of a board in the tour or a puzzle, whose edits are only exercises. */
  static practice(puzzle?: Puzzle): Provenance {
    const provenance = Provenance.opened();
    Object.assign(provenance.document, { isPractice: true, puzzle });
    return provenance;
  }

  get puzzle(): Puzzle | undefined {
    return this.document.puzzle;
  }

  get file(): string | null {
    return this.document.file;
  }

  get isUnsaved(): boolean {
    return this.document.saved !== this;
  }

  /** The world has unsaved edits that are more than exercises. */
  get isUnsavedWork(): boolean {
    return this.isUnsaved && !this.document.isPractice;
  }

  isSameWorld(other: Provenance): boolean {
    return this.document === other.document;
  }

  edited(): Provenance {
    return new Provenance(this.document, this.isRandom);
  }

  /** A file that is saved after a rewind lacks any later edits, so the world then stays unsaved. */
  markSaved(file: string, { hasEveryEdit = true } = {}): void {
    Object.assign(this.document, { file, saved: hasEveryEdit ? this : null, isPractice: false });
  }
}
