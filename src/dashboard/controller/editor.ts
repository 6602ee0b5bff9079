import { visibleArea } from '../../core/board';
import type { PasteMode } from '../../core/cells/paste';
import { InputError } from '../../core/errors';
import type { Point, Rect } from '../../core/geometry';
import { formatCount } from '../../core/numbers';
import type { Notes } from '../../core/pattern';
import { EMPTY, hasSpecies, type Rule, sameStates } from '../../core/rule';
import { capitalised } from '../../core/text';
import { formatPoint } from '../world/editing/areas';
import type { Placement, StartedPaste } from '../world/requests/clipboard';
import type { ResultOf } from '../world/requests/table';
import type { PatternSource } from '../world/sources';
import type { Controller } from './controller';

interface PasteOptions {
  /** Added to the error message if the pattern cannot be pasted under the world's rule. */
  readonly advice?: string;
  /** Holds the pattern by its middle. Otherwise its top-left corner is at the cursor. */
  readonly isCentred?: boolean;
  /** Called if the pattern names a rule other than the world's, even if the paste then fails. */
  onOtherRule?(rule: string): void;
}

const warningsOf = ({ warnings, ownRule }: StartedPaste, advice = ''): readonly string[] =>
  ownRule ? [`this pattern is for ${ownRule}${advice}`, ...warnings] : warnings;

/** Names a state so that it completes "the cell is …": "dead", "alive" or "a wolf". */
function describeState(rule: Rule, state: number): string {
  const { name, role, isCountable } = rule.states[state] ?? rule.states[1];
  if (state === EMPTY) return hasSpecies(rule) ? name : 'dead';
  if (role === 'life') return 'alive';
  return isCountable ? `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}` : name;
}

/**
 * Drawing, copying, pasting and undo. A paste has two steps: the pattern first floats over the
 * board and follows the cursor, and its cells are written when the user commits it.
 */
export class Editor {
  /** The gesture number of the current mouse drag, which makes the whole drag one step of undo. */
  gesture: number | undefined;
  pasteMode: PasteMode = 'or';
  /** Where the floating paste came from. It is undefined for cells copied from this world. */
  pasteSource: PatternSource | undefined;
  private chosenBrush: { state: number; rule: Rule } | null = null;

  constructor(private readonly controller: Controller) {}

  /** The state that drawing gives to cells. */
  get brush(): number {
    const { rule } = this.controller.frame.world;
    const state = this.chosenBrush?.state ?? 1;
    return state < rule.states.length ? state : 1;
  }

  /** Where and how the floating paste would be written if it were committed now. */
  get placement(): Placement {
    return { at: this.controller.cursor.at, brush: this.brush, mode: this.pasteMode };
  }

  chooseBrush(state: number): void {
    this.chosenBrush = { state, rule: this.controller.frame.world.rule };
  }

  async setNotes(notes: Notes): Promise<void> {
    await this.controller.world.request('setNotes', notes);
  }

  async setCell(at: Point, state: number): Promise<void> {
    const { controller } = this;
    const hasChanged = await controller.world.request(
      'setCell',
      { at, state },
      { label: 'Drawing' },
    );
    if (hasChanged) return;
    const { rule } = controller.frame.world;
    controller.showMessage(`Cell ${formatPoint(at)} is already ${describeState(rule, state)}`);
  }

  async toggleCell(at: Point): Promise<void> {
    const { world } = this.controller;
    await world.request('toggleCell', { at, state: this.brush }, { label: 'Drawing' });
  }

  startDrag(): void {
    this.gesture = this.controller.world.newGesture();
  }

  endDrag(): void {
    this.gesture = undefined;
  }

  /** Draws a straight line of cells, as part of the current drag. */
  async stroke(from: Point, to: Point, state: number): Promise<void> {
    const options = { label: 'Drawing', gesture: this.gesture };
    await this.controller.world.request('stroke', { from, at: to, state }, options);
  }

  /** Brings `count` randomly chosen dead cells to life. */
  async scatter(count: bigint): Promise<void> {
    const { controller } = this;
    const cells = { area: this.targetArea(), count, state: this.brush };
    const added = await controller.world.request('scatter', cells, { label: 'Scattering' });
    controller.notices.noteScatter(added);

    controller.showMessage(
      added > 0n || count === 0n ? `Added ${formatCount(added, 'cell')}` : 'No dead cell is left',
    );
  }

  /**
   * Fills an area with a soup (random cells) in the brush's state. If the user has not chosen a
   * brush, or if `isMixed` is set, the soup has the rule's default mix of states.
   */
  async fillWithSoup(density?: number, isMixed = false): Promise<void> {
    const { brush, chosenBrush, controller } = this;
    const { rule } = controller.frame.world;
    const hasBrush = brush !== 1 || (chosenBrush && sameStates(chosenBrush.rule, rule));
    const state = hasBrush && !isMixed ? brush : undefined;
    const soup = { area: this.targetArea(), density, state };
    await controller.world.request('fillWithSoup', soup, { label: 'Making the soup' });
  }

  async erase(area: Rect): Promise<void> {
    await this.controller.world.request('erase', { area, label: 'Clear' }, { label: 'Clearing' });
  }

  /** Copies an area for pasting. The result has its text too, unless that would be too long. */
  copy(area: Rect, isCut: boolean): Promise<ResultOf<'copy'>> {
    return this.controller.world.request('copy', { area, cuts: isCut }, { label: 'Copying' });
  }

  /** Returns the selection, or else the whole world, as text to post on a forum. */
  copyForPosting(): Promise<ResultOf<'copyToPost'>> {
    const { world, cursor } = this.controller;
    return world.request('copyToPost', cursor.selection?.rect, { label: 'Copying' });
  }

  /** Starts a floating paste of a pattern or, without a `source`, of the cells last copied. */
  async startPaste(
    source?: PatternSource,
    { advice, isCentred, onOtherRule }: PasteOptions = {},
  ): Promise<void> {
    const { controller, brush } = this;
    const wanted = { source, brush, isCentred };
    const paste = await controller.world.request('carry', wanted, { label: 'Reading' });
    const { ownRule, refusal } = paste;
    if (ownRule) onOtherRule?.(ownRule);
    if (refusal) throw new InputError(advice ? `${refusal}; ${advice}` : refusal);
    this.pasteSource = source;
    controller.cursor.dropSelection();
    const warnings = warningsOf(paste, ', and Ctrl-O opens it as a world');
    if (warnings.length > 0) controller.showMessage(capitalised(warnings.join('; ')));
  }

  /** Discards the floating paste. Nothing depends on the reply, so there is no promise to await. */
  cancelPaste(): void {
    this.controller.track(this.controller.world.request('dropPaste', undefined));
  }

  /** Writes the floating paste into the world, at the cursor. */
  async commitPaste(): Promise<void> {
    await this.controller.world.request('land', this.placement, { label: 'Pasting' });
  }

  /** Adds a pattern's live cells with their top-left corner at `at`, and returns any warnings. */
  async placePattern(
    undoLabel: string,
    source: PatternSource,
    at: Point,
  ): Promise<readonly string[]> {
    const { world } = this.controller;
    const pattern = { source, at, brush: this.brush, mode: 'or', label: undoLabel } as const;
    return warningsOf(
      await world.request('placePattern', pattern, { label: 'Adding the pattern' }),
    );
  }

  async undoOrRedo(direction: 'undo' | 'redo'): Promise<void> {
    const { controller } = this;
    const { cursor, playback, viewTracker, world } = controller;
    const previousWorld = controller.frame.world;
    playback.pause();
    const { label, selection } = await world.request('undoOrRedo', direction, {
      label: direction === 'undo' ? 'Undoing' : 'Redoing',
    });
    if (selection && cursor.selection) cursor.selectArea(selection);
    if (controller.frame.world !== previousWorld) viewTracker.showNewWorldIfOutOfView();
    if (label) controller.showMessage(`${direction === 'undo' ? 'Undid' : 'Redid'} ${label}`);
    else controller.showMessage(`There is nothing to ${direction}`);
  }

  /** The area that random cells go into: the selection, or else the board, or else the view. */
  private targetArea(): Rect {
    const { frame, cursor, viewport } = this.controller;
    const { board } = frame.world;
    return cursor.selection?.rect ?? (visibleArea(board, viewport.area) as Rect);
  }
}
