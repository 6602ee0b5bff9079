import type { Box } from '../../../core/box';
import type { Size } from '../../../core/geometry';
import type { GraphicsChoice } from '../../../platform/settings';
import type { Environment } from '../../../platform/user-folders';
import type { Rgb } from '../../../render/colour';
import { DELETE_IMAGES, type Image, type Protocol } from '../../../render/graphics/job';
import { type Surface, UNDER_IMAGE } from '../../../render/text/surface';
import type { Theme } from '../../../render/themes';
import type { Controller } from '../../controller/controller';
import { CLEAR } from '../terminal/frame-writer';
import type { Host } from '../terminal/host';
import type { MouseEvent } from '../terminal/input';
import type { OutputThrottle } from '../terminal/output-throttle';
import type { Screen } from '../terminal/screen';
import { ImageQueue } from './image-queue';
import { ASK_IDENTITY, ASK_SIZES, TerminalReplies } from './terminal-replies';

/**
 * The character size assumed when graphics are forced on a terminal that does not report its own.
 */
const DEFAULT_CHARACTER_SIZE: Size = { width: 8, height: 16 };
const TERMS_WITHOUT_IMAGES = /^(linux|dumb)/;
/**
 * Turning off pixel mouse reports also turns off SGR reports, so `CHARACTER_MOUSE` turns those back
 * on.
 */
const PIXEL_MOUSE = '\x1b[?1016h';
const CHARACTER_MOUSE = '\x1b[?1016l\x1b[?1006h';

/**
 * Detects a multiplexer from the environment. Over SSH its variables may be missing, and then only
 * the terminal's replies reveal it.
 */
const isInMultiplexer = ({ TERM = '', TMUX, STY, ZELLIJ }: Environment): boolean =>
  /^(tmux|screen)/.test(TERM) || !!(TMUX || STY || ZELLIJ);

export interface GraphicsPreference {
  readonly choice: GraphicsChoice;
  /** Use the chosen protocol even if the terminal does not claim to support it. */
  readonly isForced: boolean;
}

/** The callbacks by which `Graphics` has the dashboard redraw. */
interface RedrawCallbacks {
  drawIn(milliseconds: number): void;
  /** Clears the screen and redraws everything. */
  refresh(): void;
}

/**
 * Shows the board and the plot as images, on terminals that support kitty graphics or sixel. It
 * queries the terminal, chooses a protocol, and sends the images that widgets place while they
 * draw.
 */
export class Graphics {
  /** The protocol in use, or null while everything is drawn in text. */
  protocol: Protocol | null = null;
  private readonly replies = new TerminalReplies();
  private readonly imageQueue: ImageQueue | undefined;
  private placed: { image: Image; box: Box }[] = [];
  private queryRoundsSent = 0;
  private hasPixelMouse = false;
  private isClosed = false;

  constructor(
    private readonly host: Host,
    throttle: OutputThrottle,
    private readonly controller: Controller,
    private preference: GraphicsPreference,
    private readonly redraw: RedrawCallbacks,
  ) {
    const { startPainter, clock } = host;
    const wakeIn = (milliseconds: number): void => {
      if (!this.isClosed) redraw.drawIn(milliseconds);
    };
    const onFailure = ({ message }: Error): void => {
      controller.showMessage(`drawing in pixels failed, so this is text: ${message}`, 'error');
      if (!this.isClosed) this.choose('off');
    };
    this.imageQueue =
      startPainter && new ImageQueue(startPainter, throttle, clock, wakeIn, onFailure);
    this.updateProtocol();
  }

  /** The terminal's background colour, if it has reported one. */
  get background(): Rgb | null {
    return this.replies.background;
  }

  /** Describes the user's choice and its effect on this terminal, for the status line. */
  get description(): string {
    const { protocol, replies } = this;
    const { choice } = this.preference;
    if (choice === 'off' || choice === protocol) return choice;
    if (this.needsQuery) return `${choice}, if this terminal takes images`;
    if (choice !== 'auto')
      return `this terminal does not offer ${choice}; --graphics ${choice} forces it`;
    if (protocol) return `auto, which is ${protocol} here`;
    if (replies.isMultiplexer || isInMultiplexer(this.host.env))
      return 'auto, which is text inside tmux, screen and zellij';
    return `auto, but this terminal ${replies.claimsImages ? 'does not tell its exact size in pixels' : 'offers no images'}`;
  }

  choose(choice: GraphicsChoice): void {
    this.preference = {
      choice,
      isForced: this.preference.isForced && choice === this.preference.choice,
    };
    if (this.updateProtocol() || this.needsQuery) this.redraw.refresh();
  }

  handleReply(text: string): void {
    if (this.isClosed) return;
    this.replies.parse(text, this.host.size);
    if (this.updateProtocol() || this.needsQuery) this.redraw.refresh();
    else this.redraw.drawIn(0);
  }

  /** Converts a size in characters to pixels. Returns null while everything is drawn in text. */
  pixelsIn({ width, height }: Size): Size | null {
    const { characterSize } = this.controller.viewport;
    return (
      characterSize && { width: width * characterSize.width, height: height * characterSize.height }
    );
  }

  /** Reserves a surface for an image, which shows wherever no later widget draws over it. */
  place(surface: Surface, image: Image): void {
    surface.clear(UNDER_IMAGE);
    if (surface.width > 0 && surface.height > 0) this.placed.push({ image, box: surface.box });
  }

  /**
   * Draws the screen, and returns the output for the terminal, including any images that are ready.
   */
  frame(screen: Screen, theme: Theme): string {
    this.placed = [];
    const text = screen.frame();
    if (!text.startsWith(CLEAR)) return text + this.images(screen, theme);
    this.imageQueue?.reset();
    // Queries go just before a full clear, which erases anything that a terminal prints in
    // response.
    return this.nextQueries() + text + this.images(screen, theme);
  }

  /**
   * Converts a mouse event from pixels to characters, keeping its position within the character.
   */
  toCharacters(event: MouseEvent): MouseEvent {
    const { characterSize } = this.controller.viewport;
    if (!this.hasPixelMouse || !characterSize) return event;
    const [x, y] = [event.column / characterSize.width, event.row / characterSize.height];
    return { ...event, column: Math.floor(x), row: Math.floor(y), within: [x % 1, y % 1] };
  }

  /**
   * Undoes what clearing the screen would not: kitty's images and pixel mouse mode. The next frame
   * restores them.
   */
  releaseTerminal(): void {
    if (this.protocol === 'kitty') this.host.write(DELETE_IMAGES);
    if (this.hasPixelMouse) this.host.write(CHARACTER_MOUSE);
    this.hasPixelMouse = false;
    this.imageQueue?.reset();
  }

  close(): void {
    this.isClosed = true;
    this.releaseTerminal();
    this.imageQueue?.close();
  }

  private images(screen: Screen, theme: Theme): string {
    const { protocol, imageQueue, replies } = this;
    const { world, viewport } = this.controller;
    const { characterSize } = viewport;
    if (!protocol || !imageQueue || !characterSize) return '';
    const placements = this.placed.map(({ image, box }) => ({
      image,
      box,
      visible: freeRectangles(box, (x, y) => screen.styleAt(x, y) === UNDER_IMAGE),
    }));
    const maxColours = replies.sixelColours;
    const wanted = {
      protocol,
      character: characterSize,
      maxColours,
      theme,
      placements,
    };
    const mouse = replies.hasPixelMouse ? PIXEL_MOUSE : CHARACTER_MOUSE;
    const change = replies.hasPixelMouse === this.hasPixelMouse ? '' : mouse;
    this.hasPixelMouse = replies.hasPixelMouse;
    return change + imageQueue.next(wanted, world.isFrameForCurrentView && world.hasWorld);
  }

  /**
   * Whether a round of queries is due. The first round identifies the terminal. The second follows
   * only if that terminal may support images, or if graphics are forced.
   */
  private get needsQuery(): boolean {
    const { preference, replies, queryRoundsSent } = this;
    const { env } = this.host;
    if (!this.imageQueue || preference.choice === 'off') return false;
    if (queryRoundsSent === 0)
      return (
        preference.isForced || !(TERMS_WITHOUT_IMAGES.test(env.TERM ?? '') || isInMultiplexer(env))
      );
    return (
      queryRoundsSent === 1 &&
      replies.isIdentified &&
      (preference.isForced || replies.mayTakeImages)
    );
  }

  /**
   * Returns the next round of queries. After both rounds, sizes are asked for again on each full
   * redraw, because a resize may come with a new font size.
   */
  private nextQueries(): string {
    if (this.needsQuery)
      return ++this.queryRoundsSent === 1 ? ASK_IDENTITY : this.replies.secondRound;
    return this.queryRoundsSent === 2 && (this.replies.claimsImages || this.protocol)
      ? ASK_SIZES
      : '';
  }

  /** If the terminal lacks the chosen protocol, this falls back to what `auto` would choose. */
  private protocolToUse(): Protocol | null {
    const { choice, isForced } = this.preference;
    const { protocols, character } = this.replies;
    if (choice === 'off' || !this.imageQueue) return null;
    if (choice !== 'auto' && (isForced || protocols.includes(choice))) return choice;
    return (character && protocols.at(0)) ?? null;
  }

  /**
   * Updates the protocol and character size from the preference and the replies. Returns whether
   * they changed.
   */
  private updateProtocol(): boolean {
    const { viewport } = this.controller;
    const protocol = this.protocolToUse();
    const character = protocol && (this.replies.character ?? DEFAULT_CHARACTER_SIZE);
    const { width, height } = viewport.characterSize ?? {};
    if (protocol === this.protocol && character?.width === width && character?.height === height)
      return false;
    this.releaseTerminal();
    this.protocol = protocol;
    viewport.characterSize = character;
    return true;
  }
}

/**
 * Splits the free characters of a box into rectangles. Each run of free characters in a row extends
 * the rectangle above it, if that has the same columns.
 */
function freeRectangles(box: Box, isFree: (x: number, y: number) => boolean): Box[] {
  const found: { -readonly [Key in keyof Box]: number }[] = [];
  const right = box.left + box.width;
  for (let y = box.top; y < box.top + box.height; y++) {
    for (let left = box.left, end = left; left < right; left = ++end) {
      while (end < right && isFree(end, y)) end++;
      const width = end - left;
      if (width === 0) continue;
      const above = found.find(
        (one) => one.left === left && one.width === width && one.top + one.height === y,
      );
      if (above) above.height++;
      else found.push({ left, top: y, width, height: 1 });
    }
  }
  return found;
}
