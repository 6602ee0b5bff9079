import { basename } from 'node:path';
import { clamp, formatCount } from '../../core/numbers';
import { type RuleParameter, speciesOf } from '../../core/rule';
import type { Setting } from '../world/requests/model';
import type { Controller } from './controller';

/** Two species, by their place among the rule's: across, then up. */
export type SpeciesPair = readonly [across: number, up: number];

/** Experiments on a model while it runs: its sliders, its phase plot and its file. */
export class ModelControls {
  /** The files made for models that had none, which the user must not take for their own. */
  readonly copies = new Set<string>();
  private panel: 'closed' | 'open' | 'focused' = 'closed';
  private index = 0;
  private phaseNames: readonly string[] | null = null;
  /** A file whose edit had a mistake, and the name of the model that it is meant to replace. */
  private draft: { readonly path: string; readonly model: string } | null = null;

  constructor(private readonly controller: Controller) {}

  get parameters(): readonly RuleParameter[] {
    return this.controller.frame.world.rule.parameters ?? [];
  }

  get showsSliders(): boolean {
    return this.panel !== 'closed' && this.parameters.length > 0;
  }

  get slidersHaveFocus(): boolean {
    return this.panel === 'focused' && this.showsSliders;
  }

  /** The slider that the keys move. */
  get chosen(): number {
    return Math.min(this.index, this.parameters.length - 1);
  }

  /** Null while there is no phase plot. */
  get phase(): SpeciesPair | null {
    const species = speciesOf(this.controller.frame.world.rule);
    if (!this.phaseNames || species.length < 2) return null;
    const [across = -1, up = -1] = this.phaseNames.map((name) =>
      species.findIndex(({ plural }) => plural === name),
    );
    if (across >= 0 && up >= 0) return [across, up];
    // Models tend to be listed up the food chain, and a wanderer stands outside it.
    const settled = [...species.keys()].filter((n) => !species[n].wanders);
    return settled.length < 2 ? [0, 1] : [settled[settled.length - 2], settled[settled.length - 1]];
  }

  /** The file to open in an editor, if there is one yet. */
  get file(): string | undefined {
    const { rule } = this.controller.frame.world;
    return this.draft?.model === rule.name ? this.draft.path : rule.file;
  }

  focusSliders(): void {
    this.panel = 'focused';
  }

  leaveSliders(): void {
    if (this.panel === 'focused') this.panel = 'open';
  }

  closeSliders(): void {
    this.panel = 'closed';
  }

  choose(index: number): void {
    this.index = clamp(index, 0, this.parameters.length - 1);
  }

  /** An empty list picks a likely pair, and null hides the plot. */
  showPhase(names: readonly string[] | null): void {
    this.phaseNames = names;
  }

  set(setting: Setting): void {
    const { controller } = this;
    const done = ({ name, value, isForStart }: RuleParameter): void =>
      controller.say(`${name} is ${value}${isForStart ? '; Ctrl-N starts afresh with it' : ''}`);
    const { gesture } = controller.editor;
    controller.request('setParameter', setting, {
      doing: `Setting ${setting.name}`,
      gesture,
      done,
    });
  }

  restart(): void {
    const { controller } = this;
    const done = (): void => {
      controller.viewTracker.showNewWorldIfOutOfView();
      controller.say('Afresh at random; u undoes');
    };
    controller.request('restart', controller.paneCells, { doing: 'Starting afresh', done });
  }

  /** The file's last edit is not to be run, but is not to be lost either. */
  keepDraft(path: string, problem: string): void {
    const { controller } = this;
    this.draft = { path, model: controller.frame.world.rule.name };
    const what = this.copies.has(path) ? 'this copy' : 'it';
    // A long path would crowd out the line and the cause.
    controller.say(
      `${problem.replace(path, () => basename(path))} (Ctrl-E opens ${what} again)`,
      'error',
    );
  }

  /** Runs the model in a file on the cells that are there. */
  reload(path: string, then: () => void): void {
    const { controller } = this;
    const done = (dropped: bigint | null): void => {
      this.draft = null;
      const { warnings = [] } = controller.frame.world.rule;
      const cost = dropped ? [`dropped ${formatCount(dropped, 'cell')}, u undoes`] : [];
      const remarks = warnings.map((text) => text.replace(`${path}: `, ''));
      const isCopy = this.copies.has(path);
      const source = isCopy ? `a copy, not the model's own file: ${path}` : path;
      const news = [`New rules from ${source}`, ...cost, ...remarks].join('; ');
      const noNews = `The model is unchanged${isCopy ? `; that was ${source}` : ''}`;
      controller.say(dropped === null ? noNews : news);
      then();
    };
    const failed = (message: string): void => this.keepDraft(path, message);
    controller.request('reloadModel', path, { doing: 'Reading the model', done, failed });
  }
}
