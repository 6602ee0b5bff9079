// The messages between the dashboard and its painter, which encodes images for the terminal. They
// are plain data, because the painter runs on another thread.
import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import type { Theme } from '../themes';
import type { BoardImage } from './board-image';
import type { PlotImage } from './plot-image';

export type Protocol = 'kitty' | 'sixel';
export type Image = BoardImage | PlotImage;

/**
 * Deletes all kitty images and frees their memory. Sixel images vanish when the screen is cleared.
 */
export const DELETE_IMAGES = '\x1b_Ga=d,d=A,q=2\x1b\\';

/** An image and its position on the screen. The boxes are measured in characters. */
export interface Placement {
  readonly image: Image;
  readonly box: Box;
  /** The parts of `box` that no text covers. */
  readonly visible: readonly Box[];
}

export interface PaintJob {
  readonly protocol: Protocol;
  /** The size of one character, in pixels. */
  readonly character: Size;
  readonly maxColours: number;
  /** The theme, with the terminal's actual background colour. */
  readonly theme: Theme;
  readonly placements: readonly Placement[];
  /** Earlier images may have been erased, so everything must be sent again. */
  readonly needsFullRepaint: boolean;
}

export interface PainterConnection {
  paint(job: PaintJob): void;
  close(): void;
}

/**
 * Starts a painter on a worker thread or, in tests, on this thread. The painter answers each job
 * with a list of escape sequences, which may be sent to the terminal separately.
 */
export type StartPainter = (
  painted: (pieces: string[]) => void,
  died: (cause: Error) => void,
) => PainterConnection;
