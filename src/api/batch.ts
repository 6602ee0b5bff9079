// The library's `sweep`, `search` and `check`. This file's declarations are shipped as types, so its
// public signatures may not name a type from another file.
import { haulToJson } from '../analysis/search/haul-json';
import { InputError } from '../core/errors';
import { CHECK_OPTIONS, checkText } from '../operations/check/check';
import { prepareSearch, runSearch, SEARCH_OPTIONS } from '../operations/search/search';
import { prepareSweep, runSweep, SWEEP_OPTIONS } from '../operations/sweep';
import { isStandardOutput } from '../platform/files-writing';
import { readLibraryOptions, withOwnRuleFolders } from './options';

/** A whole number, or text that the command line would accept, such as `1e6`. */
type Count = number | bigint | string;
type OneOrMore = string | readonly string[];

interface CommonOptions {
  /** A rule's notation, name or file. */
  readonly rule?: string;
  /** The most threads to use; one for each core unless set. */
  readonly threads?: Count;
  /** On abort, the promise rejects with the signal's reason. Files keep the work done so far. */
  readonly signal?: AbortSignal;
}

interface WorldOptions {
  /** Values for a model's parameters, like `{ hunt: 0.4 }`. */
  readonly set?: Readonly<Record<string, number>> | OneOrMore;
  readonly size?: { readonly width: number; readonly height: number } | string;
  readonly edges?: string;
}

/** The options of `lifeboard sweep`. */
export interface SweepOptions extends CommonOptions, WorldOptions {
  /** A file or library pattern that every run starts from. Without one, each starts at random. */
  readonly pattern?: string;
  readonly generations: Count;
  /** Each parameter's values, like `{ hunt: [0.2, 0.3] }` or `{ hunt: '0.1:0.5:0.1' }`. */
  readonly vary?:
    | Readonly<Record<string, readonly number[] | string>>
    | ReadonlyMap<string, readonly number[] | string>
    | OneOrMore;
  readonly runs?: Count;
  readonly every?: Count;
  readonly csv?: string;
  readonly summary?: string;
  readonly plot?: string;
  /** The counts and measures to plot, like `['sheep', 'wolves']`. */
  readonly series?: OneOrMore;
  readonly shard?: string;
  readonly rules?: OneOrMore;
  readonly random?: true | number | string;
  readonly seed?: Count;
  readonly memory?: Count;
}

/**
 * A row of a sweep's CSV, by column name. A count is a bigint only from 2^53 up. A measure
 * with nothing to measure is null.
 */
export type SweepRow = Record<string, number | bigint | null>;

/** The options of `lifeboard search`. Without `soups`, a search runs until it is aborted. */
export interface SearchOptions extends CommonOptions {
  readonly soups?: Count;
  readonly root?: string;
  readonly symmetry?: string;
  readonly rules?: OneOrMore;
  readonly shard?: string;
  readonly out?: string;
  readonly keepGoing?: boolean;
}

/** What `lifeboard search --json` prints. */
export interface Haul {
  root: string;
  rule: string;
  /** Set for a rule from a file. */
  ruleHash?: string;
  symmetry: string;
  soups: number;
  /** Set if the haul holds only some shards of a search. */
  shards?: { shard: string; soups: number }[];
  /** The commonest come first. `samples` are the ids of the first soups that left the object. */
  objects: { apgcode: string; name: string | null; count: number; samples: string[] }[];
  /** The ids of the soups that did not settle. */
  unsettled: string[];
  /** The ten soups that take longest to settle, with the generation that `identify` gives. */
  longest: { soup: string; generation: string }[];
  /** The ten soups that take longest to vanish. */
  diehards: { soup: string; generation: string }[];
  /** The unsettled soups that grow steadily, such as those that make a switch engine. */
  growing: { soup: string; period: number; name: string | null }[];
  /** The first soups of each shard that these three lists leave out, if the haul began without them. */
  unlisted?: { shard: string; soups: number }[];
}

/** The options of `lifeboard check`. */
export interface CheckOptions extends CommonOptions, WorldOptions {
  /** The transcript: all that the program printed. */
  readonly text: string | Uint8Array;
  /** The file or library pattern that the program was given. */
  readonly start?: string;
  readonly steps?: Count;
  readonly alive?: string;
  readonly dead?: string;
  readonly reading?: string;
  readonly show?: boolean;
  readonly report?: string;
}

/** What `lifeboard check - --json` prints. An unreadable transcript has only `file` and `error`. */
export interface CheckResult {
  file: string;
  error?: string;
  ok?: boolean;
  rule?: string;
  edges?: string;
  steps?: number;
  reading?: string;
  /** If `ok`: every kind of edges that was tried and fits. */
  fits?: string[];
  /** The first wrong or missing grid, counted from 0. */
  step?: number;
  /** That grid's first wrong cell. `x` and `y` count from 0, and `row` and `column` from 1. */
  x?: number | null;
  y?: number | null;
  row?: number | null;
  column?: number | null;
  expected?: string | null;
  found?: string | null;
  /** The mistakes that together reproduce the output. `likely` is the first of them. */
  mistakes?: string[];
  likely?: string | null;
  warnings?: string[];
  readAs?: string;
  /** With `show`: the rows of each grid. */
  grids?: string[][];
}

/** Runs a model many times over a range of parameters. */
export async function sweep({ signal, pattern, ...given }: SweepOptions): Promise<SweepRow[]> {
  signal?.throwIfAborted();
  const parsed = readLibraryOptions(SWEEP_OPTIONS, given);
  // The library never prints, and the caller gets the rows anyway.
  const unlessPrinted = (path?: string): string | undefined =>
    path && isStandardOutput(path) ? undefined : path;
  const options = {
    ...parsed,
    csv: unlessPrinted(parsed.csv),
    summary: unlessPrinted(parsed.summary),
  };
  if (pattern !== undefined && typeof pattern !== 'string')
    throw new InputError('pattern: give the name of a file or of a pattern in the library');
  const summary = withOwnRuleFolders(() => prepareSweep(pattern, options, {}));
  const rows: SweepRow[] = [];
  let columns: string[] | undefined;
  const onCsv = (lines: string): void => {
    for (const line of lines.split('\n').slice(0, -1)) {
      const fields = line.split(',');
      if (columns)
        rows.push(Object.fromEntries(columns.map((name, n) => [name, toNumber(fields[n])])));
      else columns = fields;
    }
  };
  await runSweep(summary, options, { signal, onCsv });
  return rows;
}

/** Runs random soups until they settle, and counts the objects that they leave. */
export async function search({ signal, ...given }: SearchOptions = {}): Promise<Haul> {
  signal?.throwIfAborted();
  const options = readLibraryOptions(SEARCH_OPTIONS, given);
  const soupSearch = withOwnRuleFolders(() => prepareSearch(options, {}));
  await runSearch(soupSearch, options, { signal });
  return haulToJson(soupSearch.haul) as Haul;
}

/** Checks each step in the grids that a program printed. */
export async function check({ signal, text, ...given }: CheckOptions): Promise<CheckResult> {
  signal?.throwIfAborted();
  const options = readLibraryOptions(CHECK_OPTIONS, given);
  if (typeof text !== 'string' && !ArrayBuffer.isView(text))
    throw new InputError("text: give the program's output as a string");
  const { json } = checkText(Buffer.from(text), { ...options, json: true }, {});
  // The round trip drops undefined fields, exactly as printing does.
  return JSON.parse(JSON.stringify(json));
}

function toNumber(field: string): number | bigint | null {
  if (field === '') return null;
  const number = Number(field);
  return Number.isSafeInteger(number) || !/^\d+$/.test(field) ? number : BigInt(field);
}
