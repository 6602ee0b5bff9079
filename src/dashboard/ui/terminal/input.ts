// Decodes terminal input into keys, pastes, mouse events and replies. blessed's own decoder is not
// used, because it reports Enter twice, turns a split escape sequence into letters, and treats
// pasted text as keys.
import type { Cancel, Clock } from '../../../platform/clock';

export interface MouseEvent {
  readonly kind: 'mouse';
  readonly action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
  readonly button: 'left' | 'middle' | 'right';
  readonly column: number;
  readonly row: number;
  /** The position within the character, from 0 to 1, if the terminal reports pixels. */
  readonly within?: readonly [x: number, y: number];
}

export type InputEvent =
  /** A character, or a name like `enter`, `ctrl-r` or `shift-left`. */
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'paste'; readonly text: string }
  /**
   * The terminal's reply to a status request, which `OutputThrottle` uses as an acknowledgement.
   */
  | { readonly kind: 'ack' }
  /** The terminal's reply to any other query, without its leading escape character. */
  | { readonly kind: 'reply'; readonly text: string }
  | MouseEvent;

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** An escape character that nothing follows within this time is the Esc key. */
const ESCAPE_WAIT_MS = 30;
/**
 * The rest of a half-received escape sequence is awaited for longer, in case the connection is
 * slow. This delays no key, because nobody types the start of a sequence.
 */
const SEQUENCE_WAIT_MS = 500;
const PASTE_WAIT_MS = 3000;

/**
 * Matches the text after an escape character: an X10 mouse report, a Linux or rxvt function key, or
 * any other CSI or SS3 sequence.
 */
const SEQUENCE =
  /^(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])(<[\d;-]*|[0-?]*)[ -/]*([@-~])|O([@-~]))/;
const UNFINISHED = /^(?:\[M[^]{0,2}|\[\[|\[<[\d;-]*|\[[0-?]*[ -/]*|O|)$/;
/**
 * Matches replies about attributes, sizes, modes, kitty graphics, colours and the terminal's name.
 */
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
/** rxvt sends arrow keys as lower-case letters: after `[` with Shift, and after `O` with Ctrl. */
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

/**
 * Alt or Option with a key sends an escape character and then the key, faster than anyone types.
 */
const escapedKey = (next: string): string => (next ? `alt-${keyOf(next)}` : 'escape');

/**
 * Parses an SGR mouse report. In its code, bits 0 and 1 are the button, 32 is a drag and 64 the
 * wheel.
 */
function mouseOf(parameters: string, isRelease: boolean): MouseEvent | null {
  const [code, column, row] = parameters.slice(1).split(';').map(Number);
  const button = (['left', 'middle', 'right'] as const)[code & 3];
  if (!button || code >= 128 || Number.isNaN(column + row) || (code & 64 && button === 'right'))
    return null;
  const wheel = code & 1 ? 'wheel-down' : 'wheel-up';
  const action = code & 64 ? wheel : isRelease ? 'release' : code & 32 ? 'drag' : 'press';
  // In pixel mode, a drag that leaves the window has negative coordinates.
  const [x, y] = [column, row].map((position) => Math.max(0, position - 1));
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
  if (final === 'n') return { kind: 'ack' };
  const [number, modifier] = parameters.split(';');
  const key = final === '~' ? NUMBERED_KEYS[number] : LETTER_KEYS[final];
  return key ? { kind: 'key', key: (MODIFIERS[modifier] ?? '') + key } : null;
}

export class InputDecoder {
  private pending = '';
  /** The text received so far during a bracketed paste, or null outside one. */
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
    // After a stall, timers fire before pending input is read. The second timer lets that input in
    // first.
    this.cancelWait = this.clock.after(
      wait,
      () => (this.cancelWait = this.clock.after(0, () => this.flushPending())),
    );
  }

  close(): void {
    this.cancelWait?.();
  }

  private flushPending(): void {
    const { pending, pasted } = this;
    this.pending = '';
    this.pasted = null;
    if (pasted) this.emit({ kind: 'paste', text: pasted.join('') + pending });
    else if (pending.length <= 2) this.emit({ kind: 'key', key: escapedKey(pending.slice(1)) });
  }

  /** Consumes pasted text. Like `takeEvent`, it returns false when it needs more input. */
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
    else if (report) this.emit({ kind: 'reply', text: this.take(1 + report[0].length).slice(1) });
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
