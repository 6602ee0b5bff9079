// What comes of placing a part in a world, and how it is put into words. A placement is one variant
// of the part (see variants.ts) at one position.
import { formatThousands } from '../../core/numbers';
import { formatList } from '../../core/text';
import type { ObjectCount } from '../census';
import { type Direction, directionEntries, directionName } from '../objects/heading';

/** The most kinds of stationary object that a description names. */
const MAX_KINDS_NAMED = 3;

/** One kind of object that is left. An endless stream of ships counts as one ship. */
export interface Remnant extends ObjectCount {
  /** For each direction that has a stream, the average number of generations between its ships. */
  readonly streams?: Partial<Record<Direction, number>>;
}

export interface Result {
  /** Whether the part is whole in the end, where it would have been alone. */
  readonly survives: boolean;
  /** False if the limit of generations was reached first. */
  readonly settled: boolean;
  /** What is left, apart from a part that survives. Ships on their way to be absorbed do not count. */
  readonly objects: readonly Remnant[];
}

export const UNSETTLED: Result = { survives: false, settled: false, objects: [] };

export const countRemnants = (objects: readonly Remnant[]): number =>
  objects.reduce((sum, { count }) => sum + count, 0);

/** Merges rows of the same kind, and sorts them so that equal results are equal as JSON. */
export function mergeRemnants(rows: readonly Remnant[]): Remnant[] {
  const merged = new Map<string, Remnant>();
  for (const { name, apgcode, count, directions, streams } of rows) {
    const old = merged.get(apgcode);
    const sums = { ...old?.directions };
    for (const [direction, ships] of directionEntries(directions))
      sums[direction] = (sums[direction] ?? 0) + ships;
    const allStreams = directionEntries({ ...old?.streams, ...streams });
    merged.set(apgcode, {
      name,
      apgcode,
      count: count + (old?.count ?? 0),
      ...(directions && { directions: Object.fromEntries(directionEntries(sums)) }),
      ...(allStreams.length > 0 && { streams: Object.fromEntries(allStreams) }),
    });
  }
  return [...merged.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

/** For example `survives, and the glider leaves north-east`. The subject is the part. */
export function describeResult({ survives, settled, objects }: Result): string {
  if (!settled) return 'has not settled';
  const fate = survives ? 'survives' : 'is lost';
  const clauses = [...objects.flatMap(describeShips), ...describeStationary(objects)];
  const nothing = survives ? 'nothing else is left' : 'nothing is left';
  return `${fate}, and ${clauses.join('; ') || nothing}`;
}

function describeShips(row: Remnant): string[] {
  const { directions, streams = {} } = row;
  const clauses = directionEntries(streams).map(
    ([direction]) => `a stream of ${plural(row)} leaves ${directionName(direction)}`,
  );
  const loose = directionEntries(directions)
    .map(([direction, count]) => ({ direction, count: count - (streams[direction] ? 1 : 0) }))
    .filter(({ count }) => count > 0);
  const total = loose.reduce((sum, { count }) => sum + count, 0);
  const ways = formatList(
    loose.map(({ direction }) => directionName(direction)),
    'and',
  );
  if (total === 1) clauses.push(`${row.count === 1 ? 'the' : 'one'} ${nameOf(row)} leaves ${ways}`);
  if (total > 1) clauses.push(`${formatThousands(total)} ${plural(row)} leave ${ways}`);
  return clauses;
}

function describeStationary(objects: readonly Remnant[]): string[] {
  const rows = objects.filter(({ directions }) => !directions);
  if (rows.length === 0) return [];
  const total = countRemnants(rows);
  const names = rows.map((row) =>
    row.count === 1 ? withArticle(nameOf(row)) : `${formatThousands(row.count)} ${plural(row)}`,
  );
  if (rows.length > MAX_KINDS_NAMED) {
    const others = countRemnants(rows.slice(MAX_KINDS_NAMED - 1));
    names.splice(MAX_KINDS_NAMED - 1, Infinity, `${formatThousands(others)} other objects`);
  }
  return [`${formatList(names, 'and')} ${total === 1 ? 'remains' : 'remain'}`];
}

const nameOf = ({ name, directions }: Remnant): string =>
  name ?? (directions ? 'unnamed ship' : 'unnamed object');

const withArticle = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

function plural(row: Remnant): string {
  const name = nameOf(row);
  return /(s|x|ch|sh)$/.test(name) ? `${name}es` : `${name.replace(/loaf$/, 'loave')}s`;
}
