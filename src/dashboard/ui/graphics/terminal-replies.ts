// Queries the terminal about its support for images, and parses the replies. There are two rounds
// of queries, because the second is only safe once the first has identified the terminal.
import type { Size } from '../../../core/geometry';
import { type Rgb, rgbFrom } from '../../../render/colour';
import type { Protocol } from '../../../render/graphics/job';

/**
 * Every terminal answers this query (DA1), so it is sent last and its reply marks the end of a
 * round.
 */
const ASK_ATTRIBUTES = '\x1b[c';
/** The first round asks for the terminal's name and version (XTVERSION). */
export const ASK_IDENTITY = `\x1b[>q${ASK_ATTRIBUTES}`;
/**
 * Asks for the pixel size of a character, the window and the sixel area. Some terminals report only
 * one.
 */
export const ASK_SIZES = `\x1b[16t\x1b[14t\x1b[?2;1;0S${ASK_ATTRIBUTES}`;
const ASK_KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const ASK_COLOURS = '\x1b]11;?\x1b\\\x1b[?1;1;0S';
const ASK_PIXEL_MOUSE = '\x1b[?1016$p';

/** Multiplexers may claim to support images whether or not the terminal behind them does. */
const MULTIPLEXER = /^(tmux|zellij|screen)/i;
const SIXEL_ATTRIBUTE = '4';
const MAX_CHARACTER_PIXELS = 128;
/**
 * For a larger window, xterm reports this limit as its sixel area, which says nothing about
 * characters.
 */
const XTERM_LIMIT = 1000;

/** What is known about the terminal from its replies so far. */
export class TerminalReplies {
  /** The first round has been answered. */
  isIdentified = false;
  /** The protocols that work on this terminal, the best first. */
  protocols: Protocol[] = [];
  /** A character's size in whole pixels. */
  character: Size | undefined;
  /** The mouse can report pixels, and `character` is exact enough to place them. */
  hasPixelMouse = false;
  background: Rgb | null = null;
  sixelColours = 256;
  private name = '';
  /**
   * The character size as reported, and as derived from the sizes of the window and the sixel area.
   */
  private readonly sizes: { reported?: Size; byWindow?: Size; bySixelArea?: Size } = {};
  private readonly claims = { kitty: false, sixel: false, pixelMouse: false };

  get isMultiplexer(): boolean {
    return MULTIPLEXER.test(this.name);
  }

  /**
   * Whether kitty's query is safe to send. tmux and screen would mistake it for a new window title.
   * screen does not report its name, whereas every terminal with kitty's protocol does.
   */
  private get maySupportKitty(): boolean {
    return this.name !== '' && !this.isMultiplexer;
  }

  get mayTakeImages(): boolean {
    return this.maySupportKitty || (this.claims.sixel && !this.isMultiplexer);
  }

  get claimsImages(): boolean {
    return this.claims.kitty || this.claims.sixel;
  }

  get secondRound(): string {
    return (this.maySupportKitty ? ASK_KITTY : '') + ASK_COLOURS + ASK_PIXEL_MOUSE + ASK_SIZES;
  }

  /**
   * Parses one reply, given without its leading escape character. `screen` is measured in
   * characters.
   */
  parse(text: string, screen: Size): void {
    const { sizes, claims } = this;
    const [first, second, third, fourth] = (text.match(/\d+/g) ?? []).map(Number);
    if (text.startsWith('P>|')) this.name = text.slice('P>|'.length);
    else if (text.startsWith('_G')) claims.kitty ||= text.includes('i=31;OK');
    else if (text.startsWith(']')) this.background = backgroundIn(text);
    else if (text.endsWith('c')) {
      claims.sixel = text.split(/[;c]/).slice(1).includes(SIXEL_ATTRIBUTE);
      if (this.isIdentified) this.finishRound();
      this.isIdentified = true;
    } else if (text.endsWith('y')) claims.pixelMouse = second === 1 || second === 2;
    else if (text.endsWith('t') && first === 6) sizes.reported = plausibleSize(third, second);
    else if (text.endsWith('t') && first === 4)
      sizes.byWindow = plausibleSize(third / screen.width, second / screen.height);
    else if (text.endsWith('S') && first === 1 && second === 0 && third > 1)
      this.sixelColours = third;
    else if (text.endsWith('S') && first === 2 && second === 0) {
      const size = plausibleSize(third / screen.width, fourth / screen.height);
      if (size && isWhole(size) && third !== XTERM_LIMIT && fourth !== XTERM_LIMIT)
        sizes.bySixelArea = size;
    }
  }

  /** Chooses the protocols and character size, once all the replies of a round have arrived. */
  private finishRound(): void {
    const { claims, name } = this;
    const { size, isExact } = this.bestCharacterSize();
    // Sixel is drawn pixel for pixel, so an inexact size makes strips overlap or leave gaps. kitty
    // images are scaled to fit their characters, except in xterm.js, which treats them like sixel.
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

  /** On a high-density screen, iTerm2 gives some sizes in points and others in pixels. */
  private get mixesPointsAndPixels(): boolean {
    return this.name.startsWith('iTerm2');
  }

  private bestCharacterSize(): { size?: Size; isExact: boolean } {
    const { reported, byWindow, bySixelArea } = this.sizes;
    // iTerm2's window size includes the frame, so only its sixel area is exact.
    if (this.mixesPointsAndPixels)
      return { size: bySixelArea ?? reported ?? byWindow, isExact: !!bySixelArea };
    const size = reported ?? byWindow ?? bySixelArea;
    // xterm.js rounds the size that it reports, in which case the window is not an exact multiple
    // of it.
    const agrees = !byWindow || (byWindow.width === size?.width && byWindow.height === size.height);
    return { size, isExact: !!size && isWhole(size) && agrees };
  }
}

const isWhole = ({ width, height }: Size): boolean => [width, height].every(Number.isInteger);

function plausibleSize(width: number, height: number): Size | undefined {
  const isPlausible = [width, height].every((side) => side >= 2 && side <= MAX_CHARACTER_PIXELS);
  return isPlausible ? { width, height } : undefined;
}

/**
 * Parses the reply to a background colour query. Each channel has one to four hexadecimal digits.
 */
function backgroundIn(text: string): Rgb | null {
  const channels = /rgba?:(\w{1,4})\/(\w{1,4})\/(\w{1,4})/.exec(text)?.slice(1);
  return channels
    ? rgbFrom(channels.map((digits) => parseInt(digits.repeat(2).slice(0, 2), 16)))
    : null;
}
