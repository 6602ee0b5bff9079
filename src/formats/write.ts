// The entry points for writing patterns: choosing a format, warning about what it cannot hold, and
// producing the text of a whole world or of a clipping.
import { visibleArea } from '../core/board';
import { attributesOf, GROUND } from '../core/cells/attributes';
import type { Cells } from '../core/cells/cells';
import { cropped } from '../core/cells/operations';
import { InputError } from '../core/errors';
import {
  containsRect,
  difference,
  ORIGIN,
  point,
  type Rect,
  rectAt,
  shifted,
} from '../core/geometry';
import { NO_NOTES, type Notes, type Scene } from '../core/pattern';
import type { Rule } from '../core/rule';
import { formatList } from '../core/text';
import { usesChance } from '../rules/registry';
import type { Contents } from './contents';
import { writeGrid, writePlain } from './grid/write';
import { life106Warnings, writeLife106 } from './life-106';
import { writeMacrocell } from './macrocell/write';
import { contentsForFormat, isEnvelopeTooLargeForRle, markWarnings } from './marks';
import { cornerInFile } from './metadata';
import { writeRle } from './rle/write';

export { gridRows } from './grid/write';

export const FORMAT_NAMES = ['cells', 'rle', 'mc', 'lif', 'plain'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** A rectangle copied from a world. */
export interface Clipping {
  readonly cells: Cells;
  readonly frame: Rect;
  readonly rule: Rule;
  readonly notes?: Notes;
}

const WRITERS: Record<FormatName, (contents: Contents) => Iterable<string>> = {
  cells: writeGrid,
  rle: writeRle,
  mc: writeMacrocell,
  lif: writeLife106,
  plain: writePlain,
};

/**
 * Extensions that Lifeboard reads but cannot write. An unknown extension is saved as a text grid,
 * which would destroy such a file.
 */
const READ_ONLY = new Map([
  ['zip', 'a zip archive'],
  ['mcl', 'an MCell file'],
  ['rule', 'a rule file'],
  ['table', 'a rule file'],
  ['tree', 'a rule file'],
  ['yaml', 'a model'],
  ['yml', 'a model'],
]);
const EXTENSION = /\.(\w+?)(\.gz)?$/;

const extensionOf = (path: string): string => EXTENSION.exec(path.toLowerCase())?.[1] ?? '';

/** Returns the path if a pattern can be saved there, and otherwise that path ending in `.rle`. */
export const writablePath = (path: string): string =>
  READ_ONLY.has(extensionOf(path)) ? path.replace(new RegExp(EXTENSION, 'i'), '.rle') : path;

/** The format for a file's extension. Throws if the extension is one that can only be read. */
export function formatOfPath(path: string): FormatName {
  const extension = extensionOf(path);
  const kind = READ_ONLY.get(extension);
  if (kind) throw new InputError(`cannot save as ${kind}; use a name like ${writablePath(path)}`);
  return FORMAT_NAMES.find((name) => name === extension) ?? 'cells';
}

/** The format to use when neither an option nor a file name selects one. */
export const defaultFormatOf = ({ cells, world }: Scene): FormatName =>
  isEnvelopeTooLargeForRle(cells, world.rule) ? 'mc' : 'rle';

/** Golly stores an RLE's coordinates as 32-bit integers. */
const GOLLY_RLE_AREA = rectAt(point(-(2 ** 31), -(2 ** 31)), 2 ** 32, 2 ** 32);

/** Warns if `area`, in the file's coordinates, is too large or too far out for Golly to read. */
export function coordinateWarnings(area: Rect | null, format: FormatName): string[] {
  if (format !== 'rle' || !area) return [];
  const isWide = area.width >= 2 ** 31 || area.height >= 2 ** 31;
  return isWide || !containsRect(GOLLY_RLE_AREA, area)
    ? ['this RLE has coordinates past 2^31, which Golly misreads; .mc has no such limit']
    : [];
}

/** Warns about what the format leaves out, or stores in a way that other programs misread. */
export function formatWarnings(saved: Scene | Clipping, format: FormatName): string[] {
  const { cells, notes = NO_NOTES } = saved;
  const rule = 'world' in saved ? saved.world.rule : saved.rule;
  const world = 'world' in saved ? { ...saved.world, generation: saved.generation } : undefined;
  return [
    ...markWarnings(cells, rule, format),
    ...(format === 'rle' ? [] : attributeWarnings(cells, rule)),
    ...(format === 'lif' ? life106Warnings({ rule, notes, world }) : []),
  ];
}

/** Only RLE holds the ages, numbers and hidden ground of a model with creatures. */
function attributeWarnings(cells: Cells, rule: Rule): string[] {
  const names = [...(attributesOf(cells)?.layers.keys() ?? [])];
  if (!rule.hasAttributes || names.length === 0) return [];
  const lost = [
    'ages',
    ...(rule.boundedFeatures?.includes('numbers') ? ['numbers'] : []),
    ...(names.includes(GROUND) ? ['the ground under them'] : []),
  ];
  return [
    `left out the cells' ${formatList(lost, 'and')}, which this format cannot hold, so a run ` +
      'may not carry on the same; .rle keeps everything',
  ];
}

/** Writes a whole world, as chunks of text that each take a few milliseconds to produce. */
export function writeScene(scene: Scene, format: FormatName): Iterable<string> {
  const { generation, notes } = scene;
  const { board, isSeedMadeUp } = scene.world;
  const seed = isSeedMadeUp && !usesChance(scene.world.rule) ? undefined : scene.world.seed;
  const { cells: kept, rule } = contentsForFormat(scene.cells, scene.world.rule, format);
  const corner = board ? cornerInFile(board) : ORIGIN;
  const area = visibleArea(board, kept.bounds);
  const cells = board ? kept.moved(corner) : kept;
  const frame = area && shifted(area, corner);
  return WRITERS[format]({ cells, frame, rule, notes, world: { board, generation, seed } });
}

/** Writes only a rectangle's cells, rule and notes, with no board, position, generation or seed. */
export function writeClipping(clipping: Clipping, format: FormatName): Iterable<string> {
  const { frame, notes = NO_NOTES } = clipping;
  const cut = cropped(clipping.cells, frame).moved(difference(ORIGIN, frame));
  const { cells, rule } = contentsForFormat(cut, clipping.rule, format);
  return WRITERS[format]({ cells, frame: { ...frame, ...ORIGIN }, rule, notes });
}
