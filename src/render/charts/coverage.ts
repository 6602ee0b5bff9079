import { clamp } from '../../core/numbers';
import type { Vertex } from './drawing';

/** How many times a row of pixels is sampled in filling a polygon. Along the row, it is exact. */
const SAMPLES = 8;

/** Is told how much of a pixel a shape covers, up to 1. */
export type Ink = (pixel: number, share: number) => void;

/** Finds how much of each pixel a shape covers, which is what makes its edges smooth. */
export class Coverage {
  private readonly coverage: Float32Array;
  private covered: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.coverage = new Float32Array(width * height);
  }

  /** With round ends and joins. */
  stroke(spots: readonly Vertex[], width: number, ink: Ink): void {
    spots.forEach((to, n) => this.coverSegment(spots[n - 1] ?? to, to, width / 2 + 0.5));
    this.handTo(ink);
  }

  /** Fills wherever the contours wind round a point. */
  fill(contours: readonly (readonly Vertex[])[], ink: Ink): void {
    for (const [sample, crossings] of this.crossingsOf(contours)) {
      let winding = 0;
      crossings.sort(([a], [b]) => a - b);
      crossings.forEach(([x, way], n) => {
        if (winding !== 0) this.coverSpan(Math.floor(sample / SAMPLES), crossings[n - 1][0], x);
        winding += way;
      });
    }
    this.handTo(ink);
  }

  /** For each sampled line: where edges cross it, and whether on their way down or up. */
  private crossingsOf(contours: readonly (readonly Vertex[])[]): Map<number, [number, number][]> {
    const lines = new Map<number, [x: number, way: number][]>();
    for (const contour of contours) {
      contour.forEach(([x0, y0], n) => {
        const [x1, y1] = contour[(n + 1) % contour.length];
        const [first, end] = [Math.min(y0, y1), Math.max(y0, y1)].map((y) =>
          Math.round(clamp(y, 0, this.height) * SAMPLES),
        );
        for (let sample = first; sample < end; sample++) {
          const x = x0 + (((sample + 0.5) / SAMPLES - y0) * (x1 - x0)) / (y1 - y0);
          if (!lines.has(sample)) lines.set(sample, []);
          lines.get(sample)?.push([clamp(x, 0, this.width), Math.sign(y1 - y0)]);
        }
      });
    }
    return lines;
  }

  private coverSpan(y: number, from: number, to: number): void {
    for (let x = Math.floor(from); x < to; x++) {
      const pixel = y * this.width + x;
      this.cover(pixel, this.coverage[pixel] + (Math.min(to, x + 1) - Math.max(from, x)) / SAMPLES);
    }
  }

  /** Covers the pixels whose centres lie within `reach` of the segment, the outermost in part. */
  private coverSegment([x0, y0]: Vertex, [x1, y1]: Vertex, reach: number): void {
    const [dx, dy] = [x1 - x0, y1 - y0];
    const right = Math.min(this.width, Math.max(x0, x1) + reach);
    const bottom = Math.min(this.height, Math.max(y0, y1) + reach);
    const left = Math.max(0, Math.floor(Math.min(x0, x1) - reach));
    for (let y = Math.max(0, Math.floor(Math.min(y0, y1) - reach)); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const across = x + 0.5 - x0;
        const down = y + 0.5 - y0;
        const share = clamp((across * dx + down * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const distance = Math.sqrt((across - share * dx) ** 2 + (down - share * dy) ** 2);
        this.cover(y * this.width + x, reach - distance);
      }
    }
  }

  private cover(pixel: number, share: number): void {
    if (share <= this.coverage[pixel]) return;
    if (this.coverage[pixel] === 0) this.covered.push(pixel);
    this.coverage[pixel] = share;
  }

  private handTo(ink: Ink): void {
    for (const pixel of this.covered) {
      ink(pixel, Math.min(1, this.coverage[pixel]));
      this.coverage[pixel] = 0;
    }
    this.covered = [];
  }
}
