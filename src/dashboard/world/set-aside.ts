// A world is "set aside" when it goes out of view with unsaved edits: another world replaces it, or
// a rewind leaves its last edit in the future. Autosave gives each such world a resume copy.
import type { Scene } from '../../core/pattern';
import type { Snapshot } from '../../core/universe';
import { newResumeName } from '../../platform/resume';
import type { Simulation, SimulationState } from './simulation';

interface SetAsideWorld {
  readonly copyName: string;
  /** Becomes null once the copy has been written, to free the memory. */
  scene: Scene | null;
  readonly file: string | null;
  /**
   * The world's last edit. When the timeline in view reaches it again, the world is back. The
   * reference is weak, so that the snapshot is freed once undo can no longer reach it.
   */
  readonly lastEdit: WeakRef<Snapshot>;
  /** The user did not ask to leave the world, but only to see the tour or another game. */
  readonly isInterrupted: boolean;
}

export class SetAsideWorlds {
  /** The copies of worlds that have come back into view, which autosave should delete. */
  readonly obsoleteCopies = new Set<string>();
  private worlds: SetAsideWorld[] = [];

  constructor(private readonly simulation: Simulation) {}

  /** The worlds that are set aside now, oldest first. */
  get all(): readonly SetAsideWorld[] {
    return this.worlds.filter((world) => !this.isBack(world));
  }

  /** The world for a bare `--resume` to open, if the one in view holds nothing of the user's own. */
  get worldToResume(): SetAsideWorld | undefined {
    const { file, isUnsavedWork } = this.simulation.provenance;
    if (file !== null || isUnsavedWork) return undefined;
    return this.all.findLast(({ isInterrupted }) => isInterrupted);
  }

  /** Call before each change, which may drop the edit by which a returned world is recognised. */
  forgetReturned(): void {
    for (const world of this.worlds)
      if (this.isBack(world)) this.obsoleteCopies.add(world.copyName);
    this.worlds = this.all.slice();
  }

  /** Call after each change, with the state before it. */
  noticeChange({ scene, timeline, provenance }: SimulationState, isInterrupted: boolean): void {
    if (!provenance.isUnsavedWork) return;
    const { simulation } = this;
    const edit = timeline.lastEditUpTo(scene.generation);
    const add = (kept: Scene): void => {
      const { file } = provenance;
      const lastEdit = new WeakRef(edit);
      this.worlds.push({ copyName: newResumeName(), scene: kept, file, lastEdit, isInterrupted });
    };
    if (!provenance.isSameWorld(simulation.provenance)) {
      if (isInterrupted || !provenance.hasResumeCopy) add(scene);
      return;
    }
    const isRewound = simulation.timeline.hasEdit(edit) && simulation.generation < edit.generation;
    // If there is a later edit, the rewind that passed that one has already set the world aside.
    if (isRewound && !timeline.editAfter(edit.generation))
      add({ ...edit, world: timeline.worldAt(edit.generation), notes: scene.notes });
  }

  private isBack({ lastEdit }: SetAsideWorld): boolean {
    const { timeline, generation } = this.simulation;
    const edit = lastEdit.deref();
    return edit !== undefined && timeline.hasEdit(edit) && generation >= edit.generation;
  }
}
