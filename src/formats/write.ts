import { visibleArea } from '../core/board';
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
import { usesChance } from '../rules/registry';
import type { Contents } from './contents';
import { writeGrid, writePlain } from './grid/write';
import { warningsOfLife106, writeLife106 } from './life-106';
import { writeMacrocell } from './macrocell/write';
import { isEnvelopeTooLargeForRle, marksKept, warningsOfMarks } from './marks';
import { cornerInFile } from './metadata';
import { writeRle } from './rle/write';

export { gridRows } from './grid/write';

export const FORMAT_NAMES = ['cells', 'rle', 'mc', 'lif', 'plain'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** A rectangle cut out of a world. */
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

/** A text grid under one of these extensions would destroy the file that was opened. */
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

/** The path itself if a pattern can be saved there, and otherwise an RLE file beside it. */
export const writablePath = (path: string): string =>
  READ_ONLY.has(extensionOf(path)) ? path.replace(new RegExp(EXTENSION, 'i'), '.rle') : path;

/** The format that a file's extension asks for. It refuses those that are only read. */
export function formatOfPath(path: string): FormatName {
  const extension = extensionOf(path);
  const kind = READ_ONLY.get(extension);
  if (kind) throw new InputError(`cannot save as ${kind}; use a name like ${writablePath(path)}`);
  return FORMAT_NAMES.find((name) => name === extension) ?? 'cells';
}

/** The format for a world where neither the user nor a file's name has chosen one. */
export const defaultFormatOf = ({ cells, world }: Scene): FormatName =>
  isEnvelopeTooLargeForRle(cells, world.rule) ? 'mc' : 'rle';

/** Golly reads an RLE's coordinates into 32 bits. */
const GOLLY_RLE_AREA = rectAt(point(-(2 ** 31), -(2 ** 31)), 2 ** 32, 2 ** 32);

/** What the user should know of a file that holds `area`, in the file's own coordinates. */
export function warningsOfWriting(area: Rect | null, format: FormatName): string[] {
  if (format !== 'rle' || !area) return [];
  const isWide = area.width >= 2 ** 31 || area.height >= 2 ** 31;
  return isWide || !containsRect(GOLLY_RLE_AREA, area)
    ? ['this RLE has coordinates past 2^31, which Golly misreads; .mc has no such limit']
    : [];
}

/** What the format leaves out of a world or a clipping, or holds in a way that others misread. */
export function warningsOfFormat(saved: Scene | Clipping, format: FormatName): string[] {
  const { cells, notes = NO_NOTES } = saved;
  const rule = 'world' in saved ? saved.world.rule : saved.rule;
  const world = 'world' in saved ? { ...saved.world, generation: saved.generation } : undefined;
  return [
    ...warningsOfMarks(cells, rule, format),
    ...(format === 'lif' ? warningsOfLife106({ rule, notes, world }) : []),
  ];
}

/** A whole world, in chunks that each take a few milliseconds. */
export function writeScene(scene: Scene, format: FormatName): Iterable<string> {
  const { generation, notes } = scene;
  const { board, isSeedMadeUp } = scene.world;
  const seed = isSeedMadeUp && !usesChance(scene.world.rule) ? undefined : scene.world.seed;
  const { cells: kept, rule } = marksKept(scene.cells, scene.world.rule, format);
  const corner = board ? cornerInFile(board) : ORIGIN;
  const area = visibleArea(board, kept.bounds);
  const [cells, frame] = [board ? kept.moved(corner) : kept, area && shifted(area, corner)];
  return WRITERS[format]({ cells, frame, rule, notes, world: { board, generation, seed } });
}

/** Just the rectangle and its rule: no board, position, generation or seed. */
export function writeClipping(clipping: Clipping, format: FormatName): Iterable<string> {
  const { frame, notes = NO_NOTES } = clipping;
  const cut = cropped(clipping.cells, frame).moved(difference(ORIGIN, frame));
  const { cells, rule } = marksKept(cut, clipping.rule, format);
  return WRITERS[format]({ cells, frame: { ...frame, ...ORIGIN }, rule, notes });
}
