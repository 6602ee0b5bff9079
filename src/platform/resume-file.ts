// The format of a resume file: a header line of JSON, then the world as an RLE or macrocell file,
// and last an end mark, which shows that the file was not cut short. Each such file is a
// copy of a dashboard's world, saved automatically so that `--resume` can reopen it.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import * as v from 'valibot';
import { InputError } from '../core/errors';
import type { Point } from '../core/geometry';
import type { Pattern, Scene } from '../core/pattern';
import { Quadtree } from '../core/quadtree/quadtree';
import { hasTwoStates } from '../core/rule';
import { sanitiseText } from '../core/text';
import { END_MARK } from '../formats/contents';
import { readPattern } from '../formats/read';
import { defaultFormatOf, writeScene } from '../formats/write';
import { sceneOf } from '../rules/setup';

/** The cursor's position, and the part of the world that is in view. */
export interface SavedView {
  readonly cursor: Point;
  readonly view: { readonly centre: Point; readonly zoom: number };
}

export interface Bookmark extends SavedView {
  readonly name: string;
}

export interface ResumeState extends SavedView {
  readonly scene: Scene;
  readonly bookmarks?: readonly Bookmark[];
  /** The file that the world was opened from or last saved to. */
  readonly file?: string;
  /** The world had no edits since it was opened or saved. */
  readonly isSaved?: boolean;
  /** The world was no longer in view, so the cursor and view are those of another world. */
  readonly wasSetAside?: boolean;
}

const VERSION = 1;
const LAST_LINE = `${END_MARK}\n`;
/** Listing copies reads only this much of each, which holds a header with hundreds of bookmarks. */
const HEADER_BYTES = 65_536;

const text = v.pipe(v.string(), v.transform(sanitiseText));
/** Large integers are stored as decimal strings, since a JSON number would lose digits. */
const bigInteger = v.pipe(v.union([v.string(), v.number()]), v.toBigint());
const point = v.pipe(
  v.tuple([bigInteger, bigInteger]),
  v.transform(([x, y]): Point => ({ x, y })),
);
const viewFields = {
  cursor: point,
  centre: point,
  zoom: v.pipe(v.number(), v.integer()),
  /** Large cells have zooms between the whole numbers. `zoom` is then this one, rounded up. */
  exactZoom: v.optional(v.number()),
};

/** A damaged field that is not essential counts as missing, so that the world still opens. */
const inessential = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> =>
  v.fallback(v.optional(schema), undefined);

const HEADER = v.object({
  version: inessential(v.number()),
  hasEndMark: inessential(v.boolean()),
  ...viewFields,
  bookmarks: inessential(v.array(inessential(v.object({ name: text, ...viewFields })))),
  afterword: inessential(v.array(text)),
  file: inessential(text),
  isSaved: inessential(v.boolean()),
  wasSetAside: inessential(v.boolean()),
  isSeedMadeUp: inessential(v.boolean()),
  // These two repeat facts of the world, so that copies can be listed without being opened.
  name: inessential(text),
  generation: inessential(bigInteger),
});

export type ResumeHeader = v.InferOutput<typeof HEADER>;
type StoredHeader = v.InferInput<typeof HEADER>;
type ViewField = keyof typeof viewFields;

function viewToJson({ cursor, view }: SavedView): Pick<StoredHeader, ViewField> {
  const pair = ({ x, y }: Point): [string, string] => [String(x), String(y)];
  const zoom = Math.ceil(view.zoom);
  const exactZoom = zoom === view.zoom ? undefined : view.zoom;
  return { cursor: pair(cursor), centre: pair(view.centre), zoom, exactZoom };
}

function viewFromHeader({
  cursor,
  centre,
  zoom,
  exactZoom,
}: Pick<ResumeHeader, ViewField>): SavedView {
  return { cursor, view: { centre, zoom: exactZoom ?? zoom } };
}

/** Yields the text of a resume file in chunks. */
export function* formatResumeFile(state: ResumeState): Iterable<string> {
  const { scene, bookmarks = [] } = state;
  // The afterword, which is the text after an RLE's cells, goes in the header, because a macrocell
  // file has no place for it.
  const { afterword, ...notes } = scene.notes;
  // A pattern file leaves out a seed that nobody chose. It is kept here, as the next soup needs it.
  const { isSeedMadeUp, ...world } = scene.world;
  const header: StoredHeader = {
    version: VERSION,
    hasEndMark: true,
    ...viewToJson(state),
    bookmarks:
      bookmarks.length > 0
        ? bookmarks.map((bookmark) => ({ name: bookmark.name, ...viewToJson(bookmark) }))
        : undefined,
    afterword: afterword?.slice(),
    file: state.file,
    isSaved: state.isSaved || undefined,
    wasSetAside: state.wasSetAside,
    isSeedMadeUp,
    name: notes.name || undefined,
    generation: String(scene.generation),
  };
  // A quadtree may have far more cells than RLE can list.
  const isTree = scene.cells instanceof Quadtree;
  const suitsTree = !world.board && hasTwoStates(world.rule) && !world.rule.hasAttributes;
  const format = isTree || suitsTree ? 'mc' : defaultFormatOf(scene);
  yield `${JSON.stringify(header)}\n`;
  let lastChunk = '';
  for (lastChunk of writeScene({ ...scene, world, notes }, format)) yield lastChunk;
  // A macrocell file, or an RLE with a rule table, already ends with the mark.
  if (!lastChunk.endsWith(LAST_LINE)) yield LAST_LINE;
}

export function readResumeFile(path: string): ResumeState {
  const { header, pattern } = readResumePattern(path);
  const { afterword, file, isSaved, wasSetAside, isSeedMadeUp = false } = header;
  const scene = sceneOf(pattern, { isSeedMadeUp });
  const bookmarks = (header.bookmarks ?? []).flatMap((fields): Bookmark[] =>
    fields ? [{ name: fields.name, ...viewFromHeader(fields) }] : [],
  );
  return {
    scene: afterword ? { ...scene, notes: { ...scene.notes, afterword } } : scene,
    ...viewFromHeader(header),
    bookmarks,
    file,
    isSaved,
    wasSetAside,
  };
}

export function readResumePattern(path: string): { header: ResumeHeader; pattern: Pattern } {
  const bytes = ignoreErrors(() => readFileSync(path));
  if (!bytes) throw new InputError('the resume file cannot be read');
  const header = parseHeader(bytes);
  const body = bytes.subarray(bytes.indexOf('\n') + 1);
  const isComplete = header.hasEndMark ? endsWith(body, LAST_LINE) : looksComplete(body);
  if (!isComplete) throw new InputError('the resume file is cut short');
  return { header, pattern: readPattern(body) };
}

/** Reads the header without the world, which may be large. Returns undefined if it is damaged. */
export function readResumeHeader(path: string): ResumeHeader | undefined {
  return ignoreErrors(() => {
    const start = Buffer.alloc(HEADER_BYTES);
    const descriptor = openSync(path, 'r');
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
    return parseHeader(start);
  });
}

function parseHeader(bytes: Buffer): ResumeHeader {
  const json = ignoreErrors(() => JSON.parse(bytes.toString('utf8', 0, bytes.indexOf('\n') + 1)));
  if (json?.version > VERSION)
    throw new InputError('the resume file was written by a later version of Lifeboard');
  const { success, output } = v.safeParse(HEADER, json);
  if (!success) throw new InputError('this is not a resume file, or it is cut short');
  return output;
}

const endsWith = (bytes: Buffer, ending: string): boolean =>
  bytes.subarray(-ending.length).toString() === ending;

/** Checks a file that was written before resume files had an end mark. */
function looksComplete(body: Buffer): boolean {
  if (!endsWith(body, '\n') || !body.includes('#CLifeboard Seed=')) return false;
  // The macrocell reader makes its own check.
  if (body.indexOf('[M2]') === 0) return true;
  return endsWith(body, '!\n') && body.includes('\nx = ');
}

/** Returns undefined if the action throws. Another dashboard may remove a copy at any moment. */
export function ignoreErrors<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
