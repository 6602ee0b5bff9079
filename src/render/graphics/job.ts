// What the dashboard asks of its painter. All of it is plain data, for another thread.
import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import type { Theme } from '../themes';
import type { BoardImage } from './board-image';
import type { PlotImage } from './plot-image';

export type Protocol = 'kitty' | 'sixel';
export type Image = BoardImage | PlotImage;

/** Deletes all of kitty's images, and frees their memory. Sixel goes when the screen is cleared. */
export const DELETE_IMAGES = '\x1b_Ga=d,d=A,q=2\x1b\\';

/** Boxes are in characters of the screen. */
export interface Placement {
  readonly image: Image;
  readonly box: Box;
  /** The parts of it that no text lies over. */
  readonly visible: readonly Box[];
}

export interface PaintJob {
  readonly protocol: Protocol;
  readonly character: Size;
  readonly mostColours: number;
  /** With the terminal's own background. */
  readonly theme: Theme;
  readonly placements: readonly Placement[];
  /** Nothing that was sent before can be relied on to be there. */
  readonly isFresh: boolean;
}

export interface PainterConnection {
  paint(job: PaintJob): void;
  close(): void;
}

/**
 * Starts a painter: on a thread of its own or, in tests, on this one. It answers every job with
 * pieces of text, which may be sent apart.
 */
export type StartPainter = (
  painted: (pieces: string[]) => void,
  died: (cause: Error) => void,
) => PainterConnection;
