// The first screen, when no world was asked for: a glider gun at work, and a few ways in. It only
// covers the board's pane. Any input dismisses it, and then acts on the world underneath.
import { type Box, covers } from '../../core/box';
import type { Rect } from '../../core/geometry';
import type { Cancel } from '../../platform/clock';
import { drawFrame, hintSpans } from '../../render/text/borders';
import type { DisplayStyle } from '../../render/text/display-style';
import { type Span, style, type Surface, widthOfSpans } from '../../render/text/surface';
import type { Context } from '../commands/command';
import { ECOSYSTEMS_KEY, GALLERY_KEY, preloadGallery } from '../commands/gallery';
import { SWITCH_KEY } from '../commands/games';
import { TOUR_KEY } from '../commands/learn';
import { PUZZLE_KEY } from '../commands/puzzles';
import type { Controller } from '../controller/controller';
import { PatternPreview } from './popups/pattern-preview';

export interface WayIn {
  readonly key: string;
  readonly label: string;
  /** What the key does on this screen. Without it, the key does what it does anywhere else. */
  run?(context: Context): Promise<void>;
}

async function startDrawing({ controller }: Context): Promise<void> {
  await controller.worldSetup.clear();
  controller.showMessage('Draw with the mouse, or with the arrows and Space. Then g runs it');
}

const WAYS_IN: readonly WayIn[] = [
  { key: 'd', label: 'draw', run: startDrawing },
  { key: GALLERY_KEY, label: 'patterns' },
  { key: SWITCH_KEY, label: 'Livestock' },
  { key: ECOSYSTEMS_KEY, label: 'ecosystems' },
  { key: PUZZLE_KEY, label: 'puzzles' },
  { key: TOUR_KEY, label: 'two-minute tour' },
];

const COLUMN_WIDTH = 18;

const WORDMARK = [
  '█   ▀█▀ █▀▀ █▀▀ █▀▄ ▄▀▄ ▄▀▄ █▀▄ █▀▄',
  '█    █  █▀  █▀  █▀▄ █ █ █▀█ █▀▄ █ █',
  '▀▀▀ ▀▀▀ ▀   ▀▀▀ ▀▀   ▀  ▀ ▀ ▀ ▀ ▀▀ ',
];
const TAGLINE = "Conway's Game of Life, and ecosystems to experiment with";
/** A shorter pane leaves out the wordmark and the tagline. */
const MIN_HEIGHT_FOR_WORDMARK = 22;

/** Leaves room below the gun for its stream of gliders. */
const withRoomBelow = (gun: Rect): Rect => ({ ...gun, height: gun.height + 7n });

export class Welcome {
  private readonly preview: PatternPreview;
  private readonly cancelPreloading: Cancel;
  /** Where each way in was last drawn within the board's border, for handling clicks. */
  private boxes: Box[] = [];

  constructor(controller: Controller) {
    this.preview = new PatternPreview({ library: 'gosper-glider-gun' }, controller, withRoomBelow);
    this.cancelPreloading = preloadGallery(controller.clock);
  }

  dispose(): void {
    this.preview.dispose();
    this.cancelPreloading();
  }

  wayFor(key: string): WayIn | undefined {
    return WAYS_IN.find((way) => way.key === key);
  }

  keyAt(column: number, row: number): string | undefined {
    return WAYS_IN[this.boxes.findIndex((box) => covers(box, column, row))]?.key;
  }

  draw(surface: Surface, display: DisplayStyle): void {
    const content = drawFrame(surface, display, 'Lifeboard', true);
    const { width, height } = content;
    const isRoomy = height >= MIN_HEIGHT_FOR_WORDMARK;
    const top = isRoomy ? drawHeadline(content, display) : 0;

    const perRow = Math.max(1, Math.min(WAYS_IN.length, Math.floor(width / COLUMN_WIDTH)));
    const waysTop = height - Math.ceil(WAYS_IN.length / perRow) - (isRoomy ? 2 : 0);
    const left = Math.max(0, ((width - perRow * COLUMN_WIDTH) >> 1) + 1);
    this.boxes = WAYS_IN.map((_, n) => ({
      left: left + (n % perRow) * COLUMN_WIDTH,
      top: waysTop + Math.floor(n / perRow),
      width: COLUMN_WIDTH,
      height: 1,
    }));
    WAYS_IN.forEach(({ key, label }, n) =>
      content.part(this.boxes[n]).write(0, 0, ...hintSpans([[key, label]], display)),
    );
    const pictureHeight = Math.max(0, waysTop - top - 1);
    this.preview.drawPicture(content.part({ left: 0, top, width, height: pictureHeight }), display);
  }
}

/** Draws the wordmark and the tagline, and returns the first free row below them. */
function drawHeadline(content: Surface, { theme }: DisplayStyle): number {
  const lines: Span[] = [
    ...WORDMARK.map((line): Span => [line, style(theme.accent)]),
    [TAGLINE, style(theme.muted)],
  ];
  lines.forEach((line, y) =>
    content.write((content.width - widthOfSpans([line])) >> 1, 2 + y, line),
  );
  return 2 + lines.length;
}
