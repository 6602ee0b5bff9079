import type { Clock } from '../../../platform/clock';
import type { PainterConnection, PaintJob, StartPainter } from '../../../render/graphics/job';
import type { OutputThrottle } from '../terminal/output-throttle';

/** If an image has waited this long to be sent, the connection is considered slow. */
const LONG_WAIT_MS = 80;
/**
 * After a pan or zoom, painting waits this long for the new view's cells before it uses the old
 * ones.
 */
const CELLS_WAIT_MS = 100;
const RETRY_MS = 4;

/**
 * Deep equality, except that typed arrays are compared by identity. That is enough, because arrays
 * of cells are replaced rather than modified.
 */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!(a && b && typeof a === 'object' && typeof b === 'object') || ArrayBuffer.isView(a))
    return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

type ImageFrame = Omit<PaintJob, 'needsFullRepaint'>;

/**
 * The parts of a job that decide where its pixels go. If they change, everything must be repainted.
 */
const arrangementOf = ({ protocol, character, placements }: ImageFrame): unknown => [
  protocol,
  character,
  placements.map(({ box, visible }) => [box, visible]),
];

/**
 * Passes one frame of images at a time through the painter to the terminal. Frames that come up
 * meanwhile are dropped, so a slow painter or connection lowers the frame rate instead of lagging.
 */
export class ImageQueue {
  private painter: PainterConnection | null = null;
  /** The latest job, which the screen will show once all its output has been sent. */
  private last: ImageFrame | null = null;
  private isPainting = false;
  private unsent: string[] = [];
  private paintedAt = 0;
  private lacksCellsSince: number | null = null;

  constructor(
    private readonly start: StartPainter,
    private readonly throttle: OutputThrottle,
    private readonly clock: Clock,
    /** Schedules another call of `next`. */
    private readonly wakeIn: (milliseconds: number) => void,
    private readonly onFailure: (cause: Error) => void,
  ) {}

  /** Discards unsent output, and makes the next job repaint everything. */
  reset(): void {
    this.last = null;
    this.unsent = [];
  }

  /**
   * Returns the output to send now, and starts painting `wanted` if the queue is free. `hasCells`
   * is false while the cells of a new view have not arrived.
   */
  next(wanted: ImageFrame, hasCells: boolean): string {
    const now = this.clock.now();
    if (this.last && !isSame(arrangementOf(wanted), arrangementOf(this.last))) this.reset();
    this.lacksCellsSince = hasCells ? null : (this.lacksCellsSince ?? now);
    if (this.isPainting) return '';
    const { isBusy } = this.throttle;
    const text = isBusy ? '' : this.takeBatch();
    // On a slow connection, an image that was painted now would be stale before it could be sent.
    const isConnectionSlow = text !== '' && now - this.paintedAt > LONG_WAIT_MS;
    const cellsWait =
      this.lacksCellsSince === null ? 0 : this.lacksCellsSince + CELLS_WAIT_MS - now;
    if (isBusy || isConnectionSlow || this.unsent.length > 0) this.wakeIn(RETRY_MS);
    else if (cellsWait > 0) this.wakeIn(cellsWait);
    else if (!isSame(wanted, this.last)) this.paint(wanted);
    return text;
  }

  close(): void {
    this.painter?.close();
  }

  private takeBatch(): string {
    let text = this.unsent.shift() ?? '';
    while (
      this.unsent.length > 0 &&
      text.length + this.unsent[0].length <= this.throttle.batchBytes
    )
      text += this.unsent.shift();
    return text;
  }

  private paint(wanted: ImageFrame): void {
    const needsFullRepaint = !this.last;
    this.last = wanted;
    this.isPainting = true;
    this.painter ??= this.start(
      (pieces) => {
        this.isPainting = false;
        if (this.last) {
          this.unsent = pieces;
          this.paintedAt = this.clock.now();
        }
        this.wakeIn(0);
      },
      (cause) => {
        this.painter = null;
        this.isPainting = false;
        this.onFailure(cause);
      },
    );
    this.painter.paint({ ...wanted, needsFullRepaint });
  }
}
