// Stores the attributes of cells (see core/cells/attributes.ts) in comment lines of an RLE. Each
// layer has a line with its name and area, followed by lines of data: its values as little-endian
// 16-bit integers, compressed by zlib and written in base 64. docs/formats.md has an example.
import { deflateSync, inflateSync } from 'node:zlib';
import { type Attributes, attributesOf, croppedAttributes } from '../../core/cells/attributes';
import { InputError } from '../../core/errors';
import { difference, point, type Rect, rectAt, sameRect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { quoted } from '../../core/text';
import type { Contents } from '../contents';

const LAYER_PREFIX = '#CLifeboard-layer ';
const DATA_PREFIX = '#CLifeboard-data ';
const LAYER_LINE = /^\S+ (\S+) (\d{1,9}),(\d{1,9}) (\d{1,9})x(\d{1,9})\s*$/;
/** Golly reads a very long comment as cells. */
const DATA_LINE_LENGTH = 120;
/** The age, the ground and its age, and the numbers of every state. */
const MAX_LAYERS = 3 + LIMITS.modelStates * LIMITS.stateNumbers;

export const isAttributeLine = (line: string): boolean =>
  line.startsWith(LAYER_PREFIX) || line.startsWith(DATA_PREFIX);

/** The comment lines, with `undefined` wherever the writer may pause. */
export function* attributeLines({ cells, frame, rule }: Contents): Iterable<string | void> {
  const all = rule.hasAttributes ? attributesOf(cells) : undefined;
  const attributes = all && frame && croppedAttributes(all, frame);
  if (!attributes) return;
  const { area, layers } = attributes;
  const { x, y } = difference(area, frame);
  for (const [name, values] of layers) {
    yield `${LAYER_PREFIX}${encodeURIComponent(name)} ${x},${y} ${area.width}x${area.height}`;
    const data = deflateSync(values, { level: 1 }).toString('base64');
    for (let at = 0; at < data.length; at += DATA_LINE_LENGTH)
      yield DATA_PREFIX + data.slice(at, at + DATA_LINE_LENGTH);
    yield;
  }
}

/** Collects those lines. The area that they give is relative to the RLE's top-left cell. */
export class AttributeReader {
  private area?: Rect;
  private readonly layers: { name: string; data: string[] }[] = [];

  addLine(line: string): void {
    const current = this.layers.at(-1);
    if (current && line.startsWith(DATA_PREFIX)) {
      current.data.push(line.slice(DATA_PREFIX.length));
      return;
    }
    const [, name, ...numbers] = LAYER_LINE.exec(line) ?? [];
    const [x, y, width, height] = numbers.map(Number);
    const area =
      name && width * height <= LIMITS.creatureBoardCells && rectAt(point(x, y), width, height);
    if (!area || !sameRect(area, this.area ?? area) || this.layers.length === MAX_LAYERS)
      throw new InputError("this line about the cells' ages, numbers or ground is damaged");
    this.area = area;
    this.layers.push({ name, data: [] });
  }

  attributes(): Attributes | undefined {
    const { area, layers } = this;
    return (
      area && { area, layers: new Map(layers.map(({ name, data }) => decode(name, data, area))) }
    );
  }
}

function decode(name: string, data: readonly string[], area: Rect): [string, Int16Array] {
  const length = 2 * Number(area.width * area.height);
  try {
    const bytes = inflateSync(Buffer.from(data.join(''), 'base64'), { maxOutputLength: length });
    if (bytes.length === length)
      return [decodeURIComponent(name), new Int16Array(new Uint8Array(bytes).buffer)];
  } catch {
    // Data that cannot be decoded gets the same error as data of the wrong length.
  }
  throw new InputError(
    `the layer ${quoted(name)} is damaged; to open the cells without it, delete its ${LAYER_PREFIX}line and the data below that`,
  );
}
