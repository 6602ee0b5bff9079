// A model is a rule that is written in a YAML file, with species and adjustable parameters.
import { basename } from 'node:path';
import { describeMeasures } from '../../analysis/experiment/run-monitor';
import { InputError } from '../../core/errors';
import { clamp, formatCount } from '../../core/numbers';
import { type RuleParameter, speciesOf } from '../../core/rule';
import { experimentOf } from '../../rules/model/experiment';
import type { ParameterChange } from '../world/requests/model';
import type { Controller } from './controller';

/** The species on the two axes of a phase plot, as indexes into the rule's list of species. */
export type SpeciesPair = readonly [x: number, y: number];

/** The controls for a running model: its sliders, its phase plot, and reloading its edited file. */
export class ModelControls {
  /** The paths of copies that were made so that a model with no file of its own could be edited. */
  readonly copies = new Set<string>();
  private areSlidersFocused = false;
  private sliderIndex = 0;
  private phaseSpeciesNames: readonly string[] | null = null;
  /** An edited file that could not be loaded, and the name of the model it was meant to replace. */
  private draft: { readonly path: string; readonly model: string } | null = null;

  constructor(private readonly controller: Controller) {}

  get parameters(): readonly RuleParameter[] {
    return this.controller.frame.world.rule.parameters ?? [];
  }

  get slidersHaveFocus(): boolean {
    return this.areSlidersFocused && this.parameters.length > 0;
  }

  /** The index of the slider that the keys move. */
  get chosenSlider(): number {
    return Math.min(this.sliderIndex, this.parameters.length - 1);
  }

  /** The species that the phase plot shows, or null while it is hidden. */
  get phaseSpecies(): SpeciesPair | null {
    const species = speciesOf(this.controller.frame.world.rule);
    if (!this.phaseSpeciesNames || species.length < 2) return null;
    const [x = -1, y = -1] = this.phaseSpeciesNames.map((name) =>
      species.findIndex(({ plural }) => plural === name),
    );
    if (x >= 0 && y >= 0) return [x, y];
    // Models tend to list their species from the bottom of the food chain to the top, so the last
    // two are probably prey and predator. Species that wander, such as farmers, are not part of it.
    // Nor is the ground, whose states add up to the board's area and would plot as a straight line.
    const foodChain = [...species.keys()].filter(
      (index) => !species[index].wanders && !species[index].isGround,
    );
    const { length } = foodChain;
    if (length >= 2) return [foodChain[length - 2], foodChain[length - 1]];
    // A lone grazer is plotted against its food, which tends to be the last of the ground.
    const food = species.findLastIndex(({ isGround }) => isGround);
    return length === 1 && food >= 0 ? [food, foodChain[0]] : [0, 1];
  }

  /** The file to open in an editor: the draft if there is one, or else the model's own, if any. */
  get file(): string | undefined {
    const { rule } = this.controller.frame.world;
    return this.draft?.model === rule.name ? this.draft.path : rule.file;
  }

  focusSliders(): void {
    this.areSlidersFocused = true;
  }

  /** Takes the keyboard focus from the sliders, and leaves them on the screen. */
  leaveSliders(): void {
    this.areSlidersFocused = false;
  }

  chooseSlider(index: number): void {
    this.sliderIndex = clamp(index, 0, this.parameters.length - 1);
  }

  /** Plots two species by name. An empty list chooses a default pair, and null hides the plot. */
  showPhase(names: readonly string[] | null): void {
    this.phaseSpeciesNames = names;
  }

  async setParameter(setting: ParameterChange): Promise<void> {
    const { controller } = this;
    const { name, value, isForStart } = await controller.world.request('setParameter', setting, {
      label: `Setting ${setting.name}`,
      gesture: controller.editor.gesture,
    });
    controller.showMessage(
      `${name} is ${value}${isForStart ? '; Ctrl-N starts afresh with it' : ''}`,
    );
  }

  /** The model's measures of the run so far, such as `worst 369, attack 0.93`. */
  async measuresText(): Promise<string> {
    const measures = await this.controller.world.request('measure', undefined, {
      label: 'Measuring',
    });
    return describeMeasures(measures).join(', ');
  }

  /** Says that the model's `stop` has paused the run, and what the run measured. */
  async reportStop(): Promise<void> {
    const { controller } = this;
    const { stop, measures } = experimentOf(controller.frame.world.rule);
    const message = `Stopped by "${stop?.text}"`;
    controller.showMessage(message);
    if (measures.length > 0) controller.showMessage(`${message}: ${await this.measuresText()}`);
  }

  /** Starts the model again from random cells, with the current parameters. */
  async restart(): Promise<void> {
    const { controller } = this;
    await controller.world.request('restart', controller.paneCells, { label: 'Restarting' });
    controller.viewTracker.showNewWorldIfOutOfView();
    controller.showMessage('Restarted from random cells; u undoes');
  }

  /**
   * Reports why an edited file cannot be used, and remembers it so that the user can correct it.
   */
  keepDraft(path: string, problem: string): void {
    const { controller } = this;
    this.draft = { path, model: controller.frame.world.rule.name };
    // A long path would push the line number and the cause off the status line.
    const shortProblem = problem.replace(path, () => basename(path));
    const file = this.copies.has(path) ? 'this copy' : 'it';
    controller.showMessage(`${shortProblem} (Ctrl-E opens ${file} again)`, 'error');
  }

  /** Applies the model in a file to the current cells. Returns false if the file has an error. */
  async reload(path: string): Promise<boolean> {
    try {
      const options = { label: 'Reading the model' };
      const droppedCells = await this.controller.world.request('reloadModel', path, options);
      this.draft = null;
      this.reportReload(path, droppedCells);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.keepDraft(path, error.message);
      return false;
    }
  }

  /** `droppedCells` is null if the file holds the model that was already running. */
  private reportReload(path: string, droppedCells: bigint | null): void {
    const { controller } = this;
    const isCopy = this.copies.has(path);
    const source = isCopy ? `a copy, not the model's own file: ${path}` : path;
    if (droppedCells === null)
      return controller.showMessage(
        `The model is unchanged${isCopy ? `; that was ${source}` : ''}`,
      );
    const { warnings = [] } = controller.frame.world.rule;
    controller.showResult(`New rules from ${source}`, [
      ...(droppedCells ? [`dropped ${formatCount(droppedCells, 'cell')}, u undoes`] : []),
      ...warnings.map((text) => text.replace(`${path}: `, '')),
    ]);
  }
}
