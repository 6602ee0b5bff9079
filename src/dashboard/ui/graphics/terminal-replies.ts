// Asking a terminal about images, and making sense of what it says. There are two rounds of
// questions, because the second is only safe once the first has shown who is answering.
import type { Size } from '../../../core/geometry';
import { type Rgb, rgbFrom } from '../../../render/colour';
import type { Protocol } from '../../../render/graphics/job';

/** Every terminal answers this (DA1), so it goes last in a round, and its answer ends the round. */
const ASK_ATTRIBUTES = '\x1b[c';
/** The first round asks for the terminal's name and version (XTVERSION). */
export const ASK_IDENTITY = `\x1b[>q${ASK_ATTRIBUTES}`;
/** A character's size in pixels, the window's, and the sixel area's, for terminals that tell only one. */
export const ASK_SIZES = `\x1b[16t\x1b[14t\x1b[?2;1;0S${ASK_ATTRIBUTES}`;
const ASK_KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const ASK_COLOURS = '\x1b]11;?\x1b\\\x1b[?1;1;0S';
const ASK_PIXEL_MOUSE = '\x1b[?1016$p';

/** These may claim to show images whether or not the terminal behind them does. */
const MULTIPLEXER = /^(tmux|zellij|screen)/i;
const SIXEL_ATTRIBUTE = '4';
const LARGEST_CHARACTER = 128;
/** Of a larger window xterm tells only this, its limit on an image, which says nothing of characters. */
const XTERM_LIMIT = 1000;

/** What a terminal has said so far. */
export class TerminalReplies {
  /** The first round has been answered. */
  isIdentified = false;
  /** Those that it can be trusted with, the better first. */
  protocols: Protocol[] = [];
  /** A character's size in whole pixels. */
  character: Size | undefined;
  /** The mouse can report pixels, and `character` is exact enough to place them. */
  hasPixelMouse = false;
  background: Rgb | null = null;
  sixelColours = 256;
  private name = '';
  /** A character's size as it is told, and as it follows from the window's and the sixel area's. */
  private readonly sizes: { told?: Size; byWindow?: Size; bySixelArea?: Size } = {};
  private readonly claims = { kitty: false, sixel: false, pixelMouse: false };

  get isMultiplexer(): boolean {
    return MULTIPLEXER.test(this.name);
  }

  /**
   * tmux and screen take kitty's query for a new title. screen does not give its name, whereas the
   * terminals that have kitty's protocol do.
   */
  private get mayTakeKitty(): boolean {
    return this.name !== '' && !this.isMultiplexer;
  }

  get mayTakeImages(): boolean {
    return this.mayTakeKitty || (this.claims.sixel && !this.isMultiplexer);
  }

  get claimsImages(): boolean {
    return this.claims.kitty || this.claims.sixel;
  }

  get secondRound(): string {
    return (this.mayTakeKitty ? ASK_KITTY : '') + ASK_COLOURS + ASK_PIXEL_MOUSE + ASK_SIZES;
  }

  /** `text` is a report without its first escape. `screen` is in characters. */
  take(text: string, screen: Size): void {
    const { sizes, claims } = this;
    const [first, second, third, fourth] = (text.match(/\d+/g) ?? []).map(Number);
    if (text.startsWith('P>|')) this.name = text.slice('P>|'.length);
    else if (text.startsWith('_G')) claims.kitty ||= text.includes('i=31;OK');
    else if (text.startsWith(']')) this.background = backgroundIn(text);
    else if (text.endsWith('c')) {
      claims.sixel = text.split(/[;c]/).slice(1).includes(SIXEL_ATTRIBUTE);
      if (this.isIdentified) this.conclude();
      this.isIdentified = true;
    } else if (text.endsWith('y')) claims.pixelMouse = second === 1 || second === 2;
    else if (text.endsWith('t') && first === 6) sizes.told = characterOf(third, second);
    else if (text.endsWith('t') && first === 4)
      sizes.byWindow = characterOf(third / screen.width, second / screen.height);
    else if (text.endsWith('S') && first === 1 && second === 0 && third > 1)
      this.sixelColours = third;
    else if (text.endsWith('S') && first === 2 && second === 0) {
      const size = characterOf(third / screen.width, fourth / screen.height);
      if (size && isWhole(size) && third !== XTERM_LIMIT && fourth !== XTERM_LIMIT)
        sizes.bySixelArea = size;
    }
  }

  /** Decides what to use, once all the answers of a round are in. */
  private conclude(): void {
    const { claims, name } = this;
    const { size, isExact } = this.measured();
    // Sixel is drawn pixel for pixel, so with an inexact size the strips overlap or leave gaps. kitty's
    // images are scaled to their characters, but xterm.js cuts those into characters as it does sixel.
    const fits = {
      kitty: isExact || !name.startsWith('xterm.js'),
      sixel: isExact || !size,
    };
    this.protocols = (['kitty', 'sixel'] as const).filter(
      (protocol) => claims[protocol] && fits[protocol] && !this.isMultiplexer,
    );
    this.character = size && { width: Math.floor(size.width), height: Math.floor(size.height) };
    this.hasPixelMouse = claims.pixelMouse && isExact && !this.mixesPointsAndPixels;
  }

  /** On a dense screen, some of iTerm2's answers are in points and some in pixels. */
  private get mixesPointsAndPixels(): boolean {
    return this.name.startsWith('iTerm2');
  }

  private measured(): { size?: Size; isExact: boolean } {
    const { told, byWindow, bySixelArea } = this.sizes;
    // iTerm2's window includes its frame, so only its sixel area is exact.
    if (this.mixesPointsAndPixels)
      return { size: bySixelArea ?? told ?? byWindow, isExact: !!bySixelArea };
    const size = told ?? byWindow ?? bySixelArea;
    // xterm.js rounds the size that it tells, which shows in a window that is no multiple of it.
    const agrees = !byWindow || (byWindow.width === size?.width && byWindow.height === size.height);
    return { size, isExact: !!size && isWhole(size) && agrees };
  }
}

const isWhole = ({ width, height }: Size): boolean => [width, height].every(Number.isInteger);

function characterOf(width: number, height: number): Size | undefined {
  const isLikely = [width, height].every((side) => side >= 2 && side <= LARGEST_CHARACTER);
  return isLikely ? { width, height } : undefined;
}

/** Each channel has one to four hexadecimal digits. */
function backgroundIn(text: string): Rgb | null {
  const channels = /rgba?:(\w{1,4})\/(\w{1,4})\/(\w{1,4})/.exec(text)?.slice(1);
  return channels
    ? rgbFrom(channels.map((digits) => parseInt(digits.repeat(2).slice(0, 2), 16)))
    : null;
}
