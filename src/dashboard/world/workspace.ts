import { throwIfCancelled, withoutCancellation } from '../../core/cancel';
import { NO_CELLS } from '../../core/cells/run-list';
import type { Rect } from '../../core/geometry';
import { NO_NOTES, type Scene } from '../../core/pattern';
import { type Random, seededRandom } from '../../core/random';
import { sameStates } from '../../core/rule';
import type { Edit } from '../../core/universe';
import type { Clock } from '../../platform/clock';
import { ResumeStore } from '../../platform/resume';
import { checkAttempt } from './attempt';
import { Clipboard } from './editing/clipboard';
import { EMPTY_FRAME, type Jump } from './frame';
import type { WorldSettings } from './protocol';
import type { Provenance } from './provenance';
import type { PreviewRun } from './requests/preview';
import type { FloatingSelection } from './requests/selection';
import { SetAsideWorlds } from './set-aside';
import { Simulation, type SimulationState } from './simulation';
import { BirthsAndDeathsLog } from './statistics/births-and-deaths';
import { UndoStack, type UndoStep } from './time/undo-stack';

/**
 * The state that requests work on. Changes go through its methods, which record an undo step and
 * roll the world back if the change fails. A `SimulationState` is a snapshot of the whole
 * simulation, which undo restores. A provenance says where a world came from and whether it is
 * saved.
 */
export class Workspace {
  readonly simulation: Simulation;
  readonly undoStack = new UndoStack();
  readonly clipboard: Clipboard;
  readonly resumeStore: ResumeStore;
  /** Worlds with unsaved edits that are no longer the current one. Autosave still keeps them. */
  readonly setAside: SetAsideWorlds;
  /** Worlds that the user has left and can return to with one key, by name. */
  readonly keptWorlds = new Map<string, SimulationState>();
  random: Random = seededRandom(0);
  preview: PreviewRun | null = null;
  /** Selected cells that the user has lifted off the board to move or transform. */
  floating: FloatingSelection | null = null;
  /** The run to a chosen generation that is under way, if any. */
  jump: Jump | null = null;
  /** Counts the changes of the world. A run stops when it sees this go up. */
  changeCount = 0;
  /** Identifies the current user action, such as a drag. All its changes make one undo step. */
  gesture = 0;
  private lastGesture: number | null = null;

  constructor(
    settings: WorldSettings,
    readonly clock: Clock,
  ) {
    const empty = { world: EMPTY_FRAME.world, generation: 0n, cells: NO_CELLS, notes: NO_NOTES };
    this.simulation = new Simulation(empty, clock, settings.memoryBytes);
    this.simulation.birthsAndDeaths = new BirthsAndDeathsLog();
    this.clipboard = new Clipboard(this.simulation);
    this.setAside = new SetAsideWorlds(this.simulation);
    this.resumeStore = new ResumeStore(settings.resumeFolder, settings.resumeName);
  }

  /** Opens the first world, which cannot be undone. */
  start(scene: Scene, provenance: Provenance): void {
    this.withRollback(() => this.simulation.begin(scene, provenance));
    // The seed itself has drawn the starting soup, so using it again would repeat those numbers.
    this.random = seededRandom(scene.world.seed + 1);
  }

  /** Starts a new timeline. Without a provenance of its own, it counts as an edit of this world. */
  open(label: string, scene: Scene, provenance?: Provenance): void {
    this.change(label, () => this.simulation.begin(scene, provenance));
  }

  /** Opens a world that interrupts the user's own, such as the tour's. `--resume` prefers theirs. */
  openInstead(label: string, scene: Scene, provenance: Provenance): void {
    const begin = (): void => this.simulation.begin(scene, provenance);
    const state = this.withRollback(begin, { isInterruption: true });
    this.recordStep(() => ({ label, state }));
  }

  /** Like `openInstead`, but goes back to an earlier state. Returns the state that was left. */
  returnInstead(label: string, earlier: SimulationState): SimulationState {
    const goBack = (): void => this.simulation.returnTo(earlier);
    const state = this.withRollback(goBack, { isInterruption: true });
    this.recordStep(() => ({ label, state }));
    return state;
  }

  edit(label: string, edit: Edit): void {
    this.change(label, () => this.simulation.edit(edit));
  }

  /** Makes an edit whose cells came from `random`, so that the world now depends on its seed. */
  editAtRandom(label: string, edit: Edit): void {
    this.edit(label, edit);
    this.simulation.provenance.isRandom = true;
  }

  /** `label` is shown after the word "Undid". A change that throws records no undo step. */
  change(label: string, action: () => void, selection?: UndoStep['selection']): void {
    const state = this.withRollback((before) => {
      action();
      checkAttempt(this.simulation, before);
    });
    this.recordStep(() => ({ label, state, selection }));
  }

  /** Call before a run advances, so that undo can return to where the run started. */
  recordRun(): void {
    this.recordStep(() => ({ label: 'the run', state: this.simulation.currentState() }));
  }

  /**
   * Undoes or redoes one step, starting with changes to a paste that is still being positioned.
   * The result has no label if there was no step.
   */
  undoOrRedo(direction: 'undo' | 'redo'): { label?: string; selection?: Rect } {
    const ofPaste = this.clipboard.undoOrRedo(direction);
    if (ofPaste) return { label: ofPaste };
    const step = this.undoStack.next(direction);
    if (!step) return {};
    const replaced = this.withRollback(() => this.simulation.returnTo(step.state));
    this.undoStack.transfer(direction, replaced);
    this.lastGesture = null;
    return { label: step.label, selection: step.selection?.[direction] };
  }

  private recordStep(step: () => UndoStep): void {
    if (this.gesture !== this.lastGesture) this.undoStack.record(step());
    this.lastGesture = this.gesture;
  }

  /**
   * Runs a change of the world, and rolls it back if it fails or is cancelled. Returns the state
   * before the change.
   */
  private withRollback(
    action: (before: SimulationState) => void,
    { isInterruption = false } = {},
  ): SimulationState {
    const { simulation } = this;
    this.setAside.forgetReturned();
    const before = simulation.currentState();
    // A floating selection is valid for one revision only, so a rollback has to renew it.
    const floating = this.floating?.revision === simulation.revision ? this.floating : null;
    this.changeCount++;
    this.jump = null;
    try {
      action(before);
      throwIfCancelled();
    } catch (error) {
      withoutCancellation(() => simulation.returnTo(before));
      if (floating) this.floating = { ...floating, revision: simulation.revision };
      throw error;
    }
    // A paste that is being positioned is dropped if the new rule has different states.
    if (!sameStates(simulation.world.rule, before.scene.world.rule)) this.clipboard.carry(null);
    this.clipboard.forgetSteps();
    this.setAside.noticeChange(before, isInterruption);
    return before;
  }
}
