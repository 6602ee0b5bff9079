import { visibleArea } from '../../core/board';
import type { PasteMode } from '../../core/cells/paste';
import { InputError } from '../../core/errors';
import type { Point, Rect } from '../../core/geometry';
import { formatCount } from '../../core/numbers';
import type { Notes } from '../../core/pattern';
import { EMPTY, hasSpecies, type Rule, sameStates } from '../../core/rule';
import { capitalised } from '../../core/text';
import { pointText } from '../world/editing/areas';
import type { Placing, StartedPaste } from '../world/requests/clipboard';
import type { PatternSource } from '../world/sources';
import type { Controller } from './controller';

interface Carrying {
  then?(): void;
  /** For a pattern that does not suit the rule. */
  readonly advice?: string;
  /** For one that names another rule than the world's. */
  otherRule?(rule: string): void;
}

const warningsOf = ({ warnings, ownRule }: StartedPaste, advice = ''): readonly string[] =>
  ownRule ? [`this pattern is for ${ownRule}${advice}`, ...warnings] : warnings;

function stateText(rule: Rule, index: number): string {
  const { name, role, isCountable } = rule.states[index] ?? rule.states[1];
  if (index === EMPTY) return hasSpecies(rule) ? name : 'dead';
  if (role === 'life') return 'alive';
  return isCountable ? `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}` : name;
}

/** Turns what the user means (draw, cut, paste, scatter) into requests to the world. */
export class Editor {
  /** Set while a drag is held, so that all that happens meanwhile is one step of undo. */
  gesture: number | undefined;
  pasteMode: PasteMode = 'or';
  /** Where the paste came from, unless it is a copy. */
  source: PatternSource | undefined;
  private chosenBrush: { state: number; rule: Rule } | null = null;

  constructor(private readonly controller: Controller) {}

  /** The state that drawing puts down. */
  get brush(): number {
    const { rule } = this.controller.frame.world;
    const state = this.chosenBrush?.state ?? 1;
    return state < rule.states.length ? state : 1;
  }

  chooseBrush(state: number): void {
    this.chosenBrush = { state, rule: this.controller.frame.world.rule };
  }

  choosePasteMode(mode: PasteMode): void {
    this.pasteMode = mode;
  }

  /** Where and how the paste would land now. */
  get placing(): Placing {
    return { at: this.controller.cursor.at, brush: this.brush, mode: this.pasteMode };
  }

  setNotes(notes: Notes): void {
    this.controller.request('setNotes', notes);
  }

  setCell(at: Point, state: number): void {
    const { controller } = this;
    const done = (hasChanged: boolean): void => {
      const { rule } = controller.frame.world;
      if (!hasChanged) controller.say(`Cell ${pointText(at)} is already ${stateText(rule, state)}`);
    };
    controller.request('setCell', { at, state }, { doing: 'Drawing', done });
  }

  toggleCell(at: Point): void {
    this.controller.request('toggleCell', { at, state: this.brush }, { doing: 'Drawing' });
  }

  startDrag(): void {
    this.gesture = this.controller.world.newGesture();
  }

  endDrag(): void {
    this.gesture = undefined;
  }

  stroke(from: Point, at: Point, state: number): void {
    const { controller, gesture } = this;
    controller.request('stroke', { from, at, state }, { doing: 'Drawing', gesture });
  }

  scatter(count: bigint): void {
    const { controller } = this;
    const done = (added: bigint): void =>
      controller.say(
        added > 0n || count === 0n ? `Added ${formatCount(added, 'cell')}` : 'No dead cell is left',
      );
    const wanted = { area: this.workArea(), count, state: this.brush };
    controller.request('scatter', wanted, { doing: 'Scattering', done });
  }

  /** Until the user picks a brush, and with `isMixed`, the soup is the rule's own mix of states. */
  fillWithSoup(density?: number, isMixed = false): void {
    const { brush, chosenBrush } = this;
    const { rule } = this.controller.frame.world;
    const hasBrush = brush !== 1 || (chosenBrush && sameStates(chosenBrush.rule, rule));
    const state = hasBrush && !isMixed ? brush : undefined;
    const wanted = { area: this.workArea(), density, state };
    this.controller.request('fillWithSoup', wanted, { doing: 'Making the soup' });
  }

  erase(label: string, area: Rect): void {
    this.controller.request('erase', { area, label }, { doing: 'Clearing' });
  }

  /** Takes up a pattern, or else the last copy, as a paste that follows the cursor. */
  carry(source?: PatternSource, { then, advice, otherRule }: Carrying = {}): void {
    const { controller } = this;
    const done = (found: StartedPaste): void => {
      const { ownRule, refusal } = found;
      if (ownRule) otherRule?.(ownRule);
      if (refusal) throw new InputError(advice ? `${refusal}; ${advice}` : refusal);
      this.source = source;
      controller.cursor.dropSelection();
      const warnings = warningsOf(found, ', and Ctrl-O opens it as a world');
      if (warnings.length > 0) controller.say(capitalised(warnings.join('; ')));
      then?.();
    };
    controller.request('carry', { source, brush: this.brush }, { doing: 'Reading', done });
  }

  dropPaste(): void {
    this.controller.request('dropPaste', undefined);
  }

  land(): void {
    this.controller.request('land', this.placing, { doing: 'Pasting' });
  }

  /** Adds a pattern's live cells, with its top-left at `at`. */
  place(
    label: string,
    source: PatternSource,
    at: Point,
    done?: (warnings: readonly string[]) => void,
  ): void {
    const placing = { source, at, brush: this.brush, mode: 'or', label } as const;
    this.controller.request('placePattern', placing, {
      doing: 'Adding the pattern',
      done: (found) => done?.(warningsOf(found)),
    });
  }

  /** The selection, or else the board, or else what is in view. */
  private workArea(): Rect {
    const { frame, cursor, viewport } = this.controller;
    const { board } = frame.world;
    return cursor.selection?.rect ?? (visibleArea(board, viewport.area) as Rect);
  }
}
