// Reads a pattern in run-length encoding (RLE): comment lines, a header such as `x = 3, y = 3`, and
// then the cells.
import { withAttributes } from '../../core/cells/attributes';
import { BitmapBuilder } from '../../core/cells/bitmap-builder';
import type { Cells } from '../../core/cells/cells';
import { rasterShape } from '../../core/cells/raster';
import { RunListBuilder } from '../../core/cells/run-list';
import { InputError } from '../../core/errors';
import { boundingUnion, ORIGIN, type Point, type Rect, rectAt, shifted } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { formatCount, formatThousands } from '../../core/numbers';
import type { Pattern } from '../../core/pattern';
import { hasTwoStates } from '../../core/rule';
import { HASH, type LineScanner } from '../line-scanner';
import { cornerInFile, parseBigInt, parsePoint, type PatternMetadata } from '../metadata';
import { AttributeReader, isAttributeLine } from './attributes';
import { BodyReader, type RunBuilder } from './body';
import {
  isHeader,
  markupLength,
  RuleNeededError,
  startsHeaderlessRle,
  startsManyStates,
} from './header';
import { readTrailer } from './trailer';

const HEADER = /^x\s*=\s*(-?\d+)(?:[\s,;]*y\s*=\s*(-?\d+))?/i;
const MAX_HEADER_LENGTH = 30_000;
/** Cells go into a bitmap if it is at most this many times the file's size, and otherwise runs. */
const MAX_BITMAP_GROWTH = 8;

interface Header {
  readonly width: bigint;
  readonly height: bigint;
  /** The offset at which the cells start. */
  readonly bodyStart: number;
}

export function readRle(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const attributes = new AttributeReader();
  const header = lines.withLineNumber(() => readPreamble(lines, metadata, attributes));
  const body = new BodyReader(lines, metadata, builderFor(header, metadata, lines.bytes.length));
  const cells = lines.withLineNumber(() => body.read(header.bodyStart));
  if (!body.hasTerminator && body.rows < header.height) {
    metadata.warn(
      `the RLE may be cut short: it has no "!", and only ${formatThousands(body.rows)} of the ` +
        `${formatCount(header.height, 'row')} that its header gives`,
    );
  }
  readTrailer(body.rest, lines, metadata);
  const { hasAttributes } = metadata.chosenRule ?? metadata.cellRule;
  const whole = hasAttributes ? withAttributes(cells, attributes.attributes()) : cells;
  return placeCells(whole, header, metadata, body.width);
}

function builderFor(header: Header, metadata: PatternMetadata, textBytes: number): RunBuilder {
  const box = { width: Number(header.width), height: Number(header.height) };
  const maxBytes = Math.min(MAX_BITMAP_GROWTH * textBytes, LIMITS.listedCells / 8);
  const isDense = statedBox(header) && rasterShape(box, 2).stride * box.height <= maxBytes;
  return isDense && hasTwoStates(metadata.cellRule) ? new BitmapBuilder(box) : new RunListBuilder();
}

function statedBox({ width, height }: Header): Rect | null {
  return width > 0n && height > 0n ? rectAt(ORIGIN, width, height) : null;
}

function placeCells(
  cells: Cells,
  header: Header,
  metadata: PatternMetadata,
  longestRow: number,
): Pattern {
  const corner = metadata.position ?? defaultCorner(metadata, header);
  const stated = statedBox(header);
  const frame = cells.bounds
    ? boundingUnion(stated ?? rectAt(ORIGIN, longestRow, 1), cells.bounds)
    : stated;
  return metadata.pattern(cells.moved(corner), frame && shifted(frame, corner));
}

/** Reads the comments and the header line, up to the first cells. */
function readPreamble(
  lines: LineScanner,
  metadata: PatternMetadata,
  attributes: AttributeReader,
): Header {
  while (lines.nextNonBlank()) {
    const head = lines.head();
    const start = lines.first + markupLength(head);
    if (start < lines.end && lines.bytes[start] === HASH) {
      lines.first = start;
      const position = /^#[PR]\s*([+-]?\d+[\s,]+[+-]?\d+)\s*$/.exec(lines.head());
      if (position) metadata.position = parsePoint(position[1]);
      else if (isAttributeLine(lines.head())) attributes.addLine(lines.text());
      else metadata.readHashLine(lines);
    } else if (isHeader(head)) return readHeader(lines, start, metadata);
    else if (startsHeaderlessRle(lines)) {
      if (needsMoreStates(lines, metadata)) throw new RuleNeededError();
      return { width: 0n, height: 0n, bodyStart: start };
    }
  }
  throw new InputError('the RLE has no cells');
}

/**
 * Whether the cells use letters that a two-state rule cannot explain. Two-state RLE may use `A` or
 * `O` for a live cell and, in a file with neither dots nor `A`, `B` for a dead one.
 */
function needsMoreStates(lines: LineScanner, metadata: PatternMetadata): boolean {
  if (!hasTwoStates(metadata.cellRule) || !startsManyStates(lines)) return false;
  const [cells] = lines
    .text(lines.first + markupLength(lines.head()), lines.bytes.length)
    .split('!', 1);
  return /[C-NP-X]/.test(cells) || (cells.includes('B') && /[.A]/.test(cells));
}

function readHeader(lines: LineScanner, start: number, metadata: PatternMetadata): Header {
  const line = lines.bytes.toString(
    'latin1',
    start,
    Math.min(lines.end, start + MAX_HEADER_LENGTH),
  );
  // Pasting can lose the line breaks, which leaves cells on the header's line.
  const cellsAt = line.search(/(?<=\s)([\dbo]+\s+)?[\w.]*[$!]/);
  const header = cellsAt < 0 ? line : line.slice(0, cellsAt);
  const [, width = '0', height = '0'] = HEADER.exec(header) ?? [];
  const rule = /\brule\s*[=:](.*?)(?:[,;]\s*[a-z]+\s*=|$)/i.exec(header)?.[1];
  if (rule) metadata.setRule(rule.trim().replace(/[,;]+$/, ''), lines.number);
  const bodyStart = cellsAt < 0 ? lines.end : start + cellsAt;
  return { width: parseBigInt(width), height: parseBigInt(height), bodyStart };
}

/** Where Golly puts the top-left cell of a pattern that states no position. */
function defaultCorner({ board }: PatternMetadata, { width, height }: Header): Point {
  if (!board) return ORIGIN;
  const fits = width > 0n && height > 0n && width <= board.width && height <= board.height;
  return fits ? { x: -(width / 2n), y: -(height / 2n) } : cornerInFile(board);
}
