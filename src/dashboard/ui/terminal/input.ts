// Decodes what a terminal sends. blessed's own decoder doubles Enter, turns a split escape
// sequence into letters and takes pasted text for keys.
import type { Cancel, Clock } from '../../../platform/clock';

export interface MouseEvent {
  readonly kind: 'mouse';
  readonly action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
  readonly button: 'left' | 'middle' | 'right';
  readonly column: number;
  readonly row: number;
  /** How far into the character it is, from 0 to 1, where the terminal tells. */
  readonly within?: readonly [x: number, y: number];
}

export type InputEvent =
  /** A character, or a name like `enter`, `ctrl-r` or `shift-left`. */
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'paste'; readonly text: string }
  /** The terminal's answer to a status request. */
  | { readonly kind: 'receipt' }
  /** Its answer to any other question, without the first escape. */
  | { readonly kind: 'report'; readonly text: string }
  | MouseEvent;

const ESCAPE = '\x1b';
const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];
const ESCAPE_WAIT_MS = 30;
/** Nobody types the start of a sequence, so its end is worth waiting for on a slow link. */
const SEQUENCE_WAIT_MS = 500;
const PASTE_WAIT_MS = 3000;

/** What follows the escape: an old-style mouse report, a Linux or rxvt function key, or any other. */
const SEQUENCE =
  /^(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])(<[\d;-]*|[0-?]*)[ -/]*([@-~])|O([@-~]))/;
const UNFINISHED = /^(?:\[M[^]{0,2}|\[\[|\[<[\d;-]*|\[[0-?]*[ -/]*|O|)$/;
/** Attributes, sizes and modes, or a string about kitty's images, a colour or the terminal's name. */
const REPORT =
  // eslint-disable-next-line no-control-regex
  /^(?:\[\?[\d;]*(?:[cS]|\$y)|\[[\d;]+t|(?:_G|\]\d|P>\|)[^\x07\x1b]*(?:\x07|\x1b\\))/;
// eslint-disable-next-line no-control-regex
const UNFINISHED_REPORT = /^(?:[_\]]|P>?|(?:_G|\]\d|P>\|)[ -~]*\x1b?)$/;

const CONTROL_KEYS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\x7f': 'backspace',
  '\b': 'backspace',
};
const LETTER_KEYS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  Z: 'shift-tab',
};
/** rxvt sends the arrows' letters in lower case: after `[` with Shift, and after `O` with Ctrl. */
const RXVT_ARROW = /^([[O])([a-d])$/;
const NUMBERED_KEYS: Record<string, string> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
const MODIFIERS: Record<string, string> = { 2: 'shift-', 3: 'alt-', 5: 'ctrl-', 9: 'alt-' };

function keyOf(character: string): string {
  const code = character.charCodeAt(0);
  return (
    CONTROL_KEYS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character)
  );
}

/** Alt or Option with a key sends an escape and then the key, faster than anyone types. */
const escapedKey = (next: string): string => (next ? `alt-${keyOf(next)}` : 'escape');

function mouseOf(parameters: string, isRelease: boolean): MouseEvent | null {
  const [code, column, row] = parameters.slice(1).split(';').map(Number);
  const button = (['left', 'middle', 'right'] as const)[code & 3];
  if (!button || code >= 128 || Number.isNaN(column + row) || (code & 64 && button === 'right'))
    return null;
  const wheel = code & 1 ? 'wheel-down' : 'wheel-up';
  const action = code & 64 ? wheel : isRelease ? 'release' : code & 32 ? 'drag' : 'press';
  // Where it tells pixels, a drag that has left the window has negative ones.
  const [x, y] = [column, row].map((place) => Math.max(0, place - 1));
  return { kind: 'mouse', action, button, column: x, row: y };
}

function eventOf([whole, parameters = '', ...finals]: RegExpExecArray): InputEvent | null {
  const final = finals[0] ?? finals[1];
  const [, opener, arrow] = RXVT_ARROW.exec(whole) ?? [];
  if (arrow)
    return {
      kind: 'key',
      key: `${opener === '[' ? 'shift' : 'ctrl'}-${LETTER_KEYS[arrow.toUpperCase()]}`,
    };
  if (parameters.startsWith('<')) return mouseOf(parameters, final === 'm');
  if (final === 'n') return { kind: 'receipt' };
  const [number, modifier] = parameters.split(';');
  const key = final === '~' ? NUMBERED_KEYS[number] : LETTER_KEYS[final];
  return key ? { kind: 'key', key: (MODIFIERS[modifier] ?? '') + key } : null;
}

export class InputDecoder {
  private pending = '';
  /** The text so far, while inside a paste. */
  private pasted: string[] | null = null;
  private cancelWait: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly emit: (event: InputEvent) => void,
  ) {}

  feed(text: string): void {
    this.close();
    this.pending += text;
    while (this.pending && (this.pasted ? this.takePasted(this.pasted) : this.takeEvent()));
    if (!this.pending && !this.pasted) return;
    const wait = this.pasted
      ? PASTE_WAIT_MS
      : this.pending === ESCAPE
        ? ESCAPE_WAIT_MS
        : SEQUENCE_WAIT_MS;
    // After a stall the timer fires before the input that came meanwhile is read: let that in.
    this.cancelWait = this.clock.after(
      wait,
      () => (this.cancelWait = this.clock.after(0, () => this.giveUp())),
    );
  }

  close(): void {
    this.cancelWait?.();
  }

  private giveUp(): void {
    const { pending, pasted } = this;
    [this.pending, this.pasted] = ['', null];
    if (pasted) this.emit({ kind: 'paste', text: pasted.join('') + pending });
    else if (pending.length <= 2) this.emit({ kind: 'key', key: escapedKey(pending.slice(1)) });
  }

  /** Each of these two gives false when it needs more text. */
  private takePasted(pieces: string[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    pieces.push(this.take(end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end));
    if (end < 0) return false;
    this.take(PASTE_END.length);
    this.pasted = null;
    this.emit({ kind: 'paste', text: pieces.join('') });
    return true;
  }

  private takeEvent(): boolean {
    const first = String.fromCodePoint(this.pending.codePointAt(0) ?? 0);
    const rest = this.pending.slice(1, 512);
    const report = first === ESCAPE && REPORT.exec(rest);
    const sequence = first === ESCAPE && SEQUENCE.exec(rest);
    if (first !== ESCAPE) this.emit({ kind: 'key', key: keyOf(this.take(first.length)) });
    else if (report) this.emit({ kind: 'report', text: this.take(1 + report[0].length).slice(1) });
    else if (sequence) {
      const event = eventOf(sequence);
      if (this.take(1 + sequence[0].length) === PASTE_START) this.pasted = [];
      else if (event) this.emit(event);
    } else if (UNFINISHED.test(rest) || UNFINISHED_REPORT.test(rest)) return false;
    else {
      const [next] = rest;
      const joined = next === ESCAPE ? '' : next;
      this.take(1 + joined.length);
      this.emit({ kind: 'key', key: escapedKey(joined) });
    }
    return true;
  }

  private take(length: number): string {
    const taken = this.pending.slice(0, length);
    this.pending = this.pending.slice(length);
    return taken;
  }
}
