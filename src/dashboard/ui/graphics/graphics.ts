import type { Box } from '../../../core/box';
import type { Size } from '../../../core/geometry';
import type { GraphicsChoice } from '../../../platform/settings';
import type { Environment } from '../../../platform/state-folder';
import { BLACK, contrast, isLight, WHITE } from '../../../render/colour';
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
import { uncovered } from './uncovered';

/** For a terminal that is made to show images, and does not tell its size. */
const LIKELY_CHARACTER: Size = { width: 8, height: 16 };
const TERMS_WITHOUT_IMAGES = /^(linux|dumb)/;
/** Turning pixel reports off turns off the wide reports too. */
const [PIXEL_MOUSE, CHARACTER_MOUSE] = ['\x1b[?1016h', '\x1b[?1016l\x1b[?1006h'];
const READABLE_CONTRAST = 4;

/** A multiplexer may keep the outer `TERM`. Over SSH its variable is lost too, and only its answers tell. */
const namesMultiplexer = ({ TERM = '', TMUX, STY, ZELLIJ }: Environment): boolean =>
  /^(tmux|screen)/.test(TERM) || !!(TMUX || STY || ZELLIJ);

export interface GraphicsPreference {
  readonly choice: GraphicsChoice;
  /** Use the chosen protocol, whatever the terminal says. */
  readonly isForced: boolean;
}

/** What graphics asks of the dashboard. */
interface Drawing {
  drawIn(milliseconds: number): void;
  /** Clears the screen, and draws it all again. */
  refresh(): void;
}

/** Images on the screen, where the terminal takes them. Widgets place them while they draw. */
export class Graphics {
  /** Null while all is drawn in text. */
  protocol: Protocol | null = null;
  private readonly reports = new TerminalReplies();
  private readonly delivery: ImageQueue | undefined;
  private placed: { image: Image; box: Box }[] = [];
  private roundsAsked = 0;
  private hasPixelMouse = false;
  private isClosed = false;

  constructor(
    private readonly host: Host,
    link: OutputThrottle,
    private readonly controller: Controller,
    private wish: GraphicsPreference,
    private readonly drawing: Drawing,
  ) {
    const { startPainter, clock } = host;
    const wakeIn = (milliseconds: number): void => {
      if (!this.isClosed) drawing.drawIn(milliseconds);
    };
    const died = ({ message }: Error): void => {
      controller.say(`drawing in pixels failed, so this is text: ${message}`, 'error');
      if (!this.isClosed) this.choose('off');
    };
    this.delivery = startPainter && new ImageQueue(startPainter, link, clock, wakeIn, died);
    this.settle();
  }

  /** The choice, and what has come of it. */
  get description(): string {
    const { protocol, reports } = this;
    const { choice } = this.wish;
    if (choice === 'off' || choice === protocol) return choice;
    if (this.wantsToAsk) return `${choice}, if this terminal takes images`;
    if (choice !== 'auto')
      return `this terminal does not offer ${choice}; --graphics ${choice} forces it`;
    if (protocol) return `auto, which is ${protocol} here`;
    if (reports.isMultiplexer || namesMultiplexer(this.host.env))
      return 'auto, which is text inside tmux, screen and zellij';
    return `auto, but this terminal ${reports.claimsImages ? 'does not tell its exact size in pixels' : 'offers no images'}`;
  }

  choose(choice: GraphicsChoice): void {
    this.wish = { choice, isForced: this.wish.isForced && choice === this.wish.choice };
    if (this.settle() || this.wantsToAsk) this.drawing.refresh();
  }

  takeReport(text: string): void {
    if (this.isClosed) return;
    this.reports.take(text, this.host.size);
    if (this.settle() || this.wantsToAsk) this.drawing.refresh();
    else if (this.protocol) this.drawing.drawIn(0);
  }

  /** Null while all is drawn in text. */
  pixelsIn({ width, height }: Size): Size | null {
    const { character } = this.controller.viewport;
    return character && { width: width * character.width, height: height * character.height };
  }

  /** Leaves a surface empty for an image, which shows wherever no later widget draws. */
  place(surface: Surface, image: Image): void {
    surface.clear(UNDER_IMAGE);
    if (surface.width > 0 && surface.height > 0) this.placed.push({ image, box: surface.box });
  }

  /** Draws the screen, and gives its text with any images that are ready. */
  frame(screen: Screen, theme: Theme): string {
    this.placed = [];
    const text = screen.frame();
    if (!text.startsWith(CLEAR)) return text + this.images(screen, theme);
    this.delivery?.forget();
    // Whatever a terminal prints of the questions is cleared away with the rest.
    return this.questions() + text + this.images(screen, theme);
  }

  /** A mouse that reports pixels is put in characters, with how far into one it is. */
  located(event: MouseEvent): MouseEvent {
    const { character } = this.controller.viewport;
    if (!this.hasPixelMouse || !character) return event;
    const [x, y] = [event.column / character.width, event.row / character.height];
    return { ...event, column: Math.floor(x), row: Math.floor(y), within: [x % 1, y % 1] };
  }

  /** Takes away all that clearing the screen would not. The next frame brings it back. */
  withdraw(): void {
    if (this.protocol === 'kitty') this.host.write(DELETE_IMAGES);
    if (this.hasPixelMouse) this.host.write(CHARACTER_MOUSE);
    this.hasPixelMouse = false;
    this.delivery?.forget();
  }

  close(): void {
    this.isClosed = true;
    this.withdraw();
    this.delivery?.close();
  }

  private images(screen: Screen, theme: Theme): string {
    const { protocol, delivery, reports } = this;
    const { world, viewport } = this.controller;
    const { character } = viewport;
    if (!protocol || !delivery || !character) return '';
    const placements = this.placed.map(({ image, box }) => ({
      image,
      box,
      visible: uncovered(box, (x, y) => screen.styleAt(x, y) === UNDER_IMAGE),
    }));
    const mostColours = reports.sixelColours;
    const wanted = { protocol, character, mostColours, theme: this.onTerminal(theme), placements };
    const mouse = reports.hasPixelMouse ? PIXEL_MOUSE : CHARACTER_MOUSE;
    const change = reports.hasPixelMouse === this.hasPixelMouse ? '' : mouse;
    this.hasPixelMouse = reports.hasPixelMouse;
    return change + delivery.next(wanted, world.hasShownView && world.hasWorld);
  }

  private get wantsToAsk(): boolean {
    const { wish, reports, roundsAsked } = this;
    const { env } = this.host;
    if (!this.delivery || wish.choice === 'off') return false;
    if (roundsAsked === 0)
      return wish.isForced || !(TERMS_WITHOUT_IMAGES.test(env.TERM ?? '') || namesMultiplexer(env));
    return roundsAsked === 1 && reports.isIdentified && (wish.isForced || reports.mayTakeImages);
  }

  /** A new size of window may come with a new size of font. */
  private questions(): string {
    if (this.wantsToAsk) return ++this.roundsAsked === 1 ? ASK_IDENTITY : this.reports.secondRound;
    return this.roundsAsked === 2 && (this.reports.claimsImages || this.protocol) ? ASK_SIZES : '';
  }

  /** A protocol that the terminal lacks gives way to what `auto` would choose. */
  private protocolToUse(): Protocol | null {
    const { choice, isForced } = this.wish;
    const { protocols, character } = this.reports;
    if (choice === 'off' || !this.delivery) return null;
    if (choice !== 'auto' && (isForced || protocols.includes(choice))) return choice;
    return (character && protocols.at(0)) ?? null;
  }

  /** Works out how to draw, from the choice and the reports. Gives true if that has changed. */
  private settle(): boolean {
    const { viewport } = this.controller;
    const protocol = this.protocolToUse();
    const character = protocol && (this.reports.character ?? LIKELY_CHARACTER);
    const { width, height } = viewport.character ?? {};
    if (protocol === this.protocol && character?.width === width && character?.height === height)
      return false;
    this.withdraw();
    [this.protocol, viewport.character] = [protocol, character];
    return true;
  }

  /** Trails and shades fade into the background that is really there. */
  private onTerminal(theme: Theme): Theme {
    const background = this.reports.background ?? theme.background;
    const isReadable = contrast(theme.foreground, background) > READABLE_CONTRAST;
    const foreground = isReadable ? theme.foreground : isLight(background) ? BLACK : WHITE;
    return { ...theme, background, foreground };
  }
}
