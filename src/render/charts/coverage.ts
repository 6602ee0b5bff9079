import { clamp } from '../../core/numbers';
import type { Vertex } from './drawing';

/**
 * The number of scan lines per row of pixels when filling a polygon. Horizontal coverage is exact.
 */
const SCAN_LINES = 8;

/** Paints one pixel, given the fraction of it (up to 1) that a shape covers. */
export type PaintPixel = (pixel: number, share: number) => void;

/** An antialiasing rasteriser, which computes the fraction of each pixel that a shape covers. */
export class Coverage {
  private readonly coverage: Float32Array;
  private covered: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.coverage = new Float32Array(width * height);
  }

  /** Draws a polyline with round ends and joins. */
  stroke(vertices: readonly Vertex[], width: number, paint: PaintPixel): void {
    vertices.forEach((to, n) => this.coverSegment(vertices[n - 1] ?? to, to, width / 2 + 0.5));
    this.flush(paint);
  }

  /** Fills polygons by the non-zero winding rule. */
  fill(contours: readonly (readonly Vertex[])[], paint: PaintPixel): void {
    for (const [sample, crossings] of this.crossingsOf(contours)) {
      let winding = 0;
      crossings.sort(([a], [b]) => a - b);
      crossings.forEach(([x, direction], n) => {
        if (winding !== 0) this.coverSpan(Math.floor(sample / SCAN_LINES), crossings[n - 1][0], x);
        winding += direction;
      });
    }
    this.flush(paint);
  }

  /**
   * Lists, for each scan line, where edges cross it and in which direction (1 is down, -1 is up).
   */
  private crossingsOf(contours: readonly (readonly Vertex[])[]): Map<number, [number, number][]> {
    const lines = new Map<number, [x: number, direction: number][]>();
    for (const contour of contours) {
      contour.forEach(([x0, y0], n) => {
        const [x1, y1] = contour[(n + 1) % contour.length];
        const [first, end] = [Math.min(y0, y1), Math.max(y0, y1)].map((y) =>
          Math.round(clamp(y, 0, this.height) * SCAN_LINES),
        );
        for (let sample = first; sample < end; sample++) {
          const x = x0 + (((sample + 0.5) / SCAN_LINES - y0) * (x1 - x0)) / (y1 - y0);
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
      this.cover(
        pixel,
        this.coverage[pixel] + (Math.min(to, x + 1) - Math.max(from, x)) / SCAN_LINES,
      );
    }
  }

  /**
   * Covers the pixels whose centres lie within `radius` of the segment, fading out over the last
   * pixel.
   */
  private coverSegment([x0, y0]: Vertex, [x1, y1]: Vertex, radius: number): void {
    const [dx, dy] = [x1 - x0, y1 - y0];
    const right = Math.min(this.width, Math.max(x0, x1) + radius);
    const bottom = Math.min(this.height, Math.max(y0, y1) + radius);
    const left = Math.max(0, Math.floor(Math.min(x0, x1) - radius));
    for (let y = Math.max(0, Math.floor(Math.min(y0, y1) - radius)); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const across = x + 0.5 - x0;
        const down = y + 0.5 - y0;
        // The nearest point of the segment is this fraction of the way along it.
        const along = clamp((across * dx + down * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const distance = Math.sqrt((across - along * dx) ** 2 + (down - along * dy) ** 2);
        this.cover(y * this.width + x, radius - distance);
      }
    }
  }

  private cover(pixel: number, share: number): void {
    if (share <= this.coverage[pixel]) return;
    if (this.coverage[pixel] === 0) this.covered.push(pixel);
    this.coverage[pixel] = share;
  }

  private flush(paint: PaintPixel): void {
    for (const pixel of this.covered) {
      paint(pixel, Math.min(1, this.coverage[pixel]));
      this.coverage[pixel] = 0;
    }
    this.covered = [];
  }
}
