import type { Clock } from '../../../platform/clock';
import type { PainterConnection, PaintJob, StartPainter } from '../../../render/graphics/job';
import type { OutputThrottle } from '../terminal/output-throttle';

/** A picture that has waited this long for the link shows that the link is slow. */
const LONG_WAIT_MS = 80;
/** After this long without the cells of a new view, the old ones are shown under it. */
const CELLS_WAIT_MS = 100;
const RETRY_MS = 4;

/** Equal as data. Cells come in arrays that are replaced when they change, so identity will do there. */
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

type Wanted = Omit<PaintJob, 'isFresh'>;

/** All that decides where pixels go. */
const arrangementOf = ({ protocol, character, placements }: Wanted): unknown => [
  protocol,
  character,
  placements.map(({ box, visible }) => [box, visible]),
];

/**
 * Keeps one picture at a time on its way, through the painter to the link. Whatever happens
 * meanwhile is never painted, so a slow painter or a slow link skips frames and does not lag.
 */
export class ImageQueue {
  private painter: PainterConnection | null = null;
  /** What the screen will show once all has been sent. */
  private last: Wanted | null = null;
  private isPainting = false;
  private unsent: string[] = [];
  private paintedAt = 0;
  private lacksCellsSince: number | null = null;

  constructor(
    private readonly start: StartPainter,
    private readonly link: OutputThrottle,
    private readonly clock: Clock,
    /** Asks for another call of `next`. */
    private readonly wakeIn: (milliseconds: number) => void,
    private readonly died: (cause: Error) => void,
  ) {}

  /** What is on the screen or on its way is of no more use. */
  forget(): void {
    [this.last, this.unsent] = [null, []];
  }

  /** Gives what to send now. `hasCells` is false while those of a new view are yet to come. */
  next(wanted: Wanted, hasCells: boolean): string {
    const now = this.clock.now();
    if (this.last && !isSame(arrangementOf(wanted), arrangementOf(this.last))) this.forget();
    this.lacksCellsSince = hasCells ? null : (this.lacksCellsSince ?? now);
    if (this.isPainting) return '';
    const { isBusy } = this.link;
    const text = isBusy ? '' : this.takePortion();
    // On a slow link, a picture that was begun now would be old before it could be sent.
    const isLinkSlow = text !== '' && now - this.paintedAt > LONG_WAIT_MS;
    const cellsWait =
      this.lacksCellsSince === null ? 0 : this.lacksCellsSince + CELLS_WAIT_MS - now;
    if (isBusy || isLinkSlow || this.unsent.length > 0) this.wakeIn(RETRY_MS);
    else if (cellsWait > 0) this.wakeIn(cellsWait);
    else if (!isSame(wanted, this.last)) this.paint(wanted);
    return text;
  }

  close(): void {
    this.painter?.close();
  }

  private takePortion(): string {
    let text = this.unsent.shift() ?? '';
    while (this.unsent.length > 0 && text.length + this.unsent[0].length <= this.link.portion)
      text += this.unsent.shift();
    return text;
  }

  private paint(wanted: Wanted): void {
    const isFresh = !this.last;
    [this.last, this.isPainting] = [wanted, true];
    this.painter ??= this.start(
      (pieces) => {
        this.isPainting = false;
        if (this.last) [this.unsent, this.paintedAt] = [pieces, this.clock.now()];
        this.wakeIn(0);
      },
      (cause) => {
        [this.painter, this.isPainting] = [null, false];
        this.died(cause);
      },
    );
    this.painter.paint({ ...wanted, isFresh });
  }
}
