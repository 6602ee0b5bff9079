// A MAP rule lists the outcome of every neighbourhood as one bit, encoded in base 64. Reading a
// neighbourhood's cells row by row as a binary number gives the index of its bit.
import { CENTRE_BIT, HEXAGONAL, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { cellStates, type LifeLikeRule, MAX_STATES } from '../life-like/rule';
import { syntaxError } from '../syntax-error';

const PREFIX = 'MAP';
const NEIGHBOURS_BY_LENGTH = new Map([
  [86, MOORE],
  [22, HEXAGONAL],
  [6, VON_NEUMANN],
]);
/**
 * Text that starts with MAP but has fewer characters than this after it may be an ordinary name,
 * such as `MAPLE`, so it is not reported as a malformed MAP rule.
 */
const MIN_UNAMBIGUOUS_LENGTH = 16;

export const entryCount = (neighbours: number): number => 2 ** (countBits(neighbours) + 1);

const READING_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** With two states, and only then, Golly reads a hexagonal neighbourhood mirrored top to bottom. */
const MIRRORED_HEXAGON = [7, 8, 3, 4, 5, 0, 1];

/** The index of the map's bit for this neighbourhood. */
export function entryOf(
  aliveBits: number,
  { neighbours, states }: Pick<Rule, 'neighbours' | 'states'>,
): number {
  const places =
    neighbours === HEXAGONAL && states.length === 2
      ? MIRRORED_HEXAGON
      : READING_ORDER.filter((place) => ((neighbours | CENTRE_BIT) >> place) & 1);
  return places.reduce((entry, place) => 2 * entry + ((aliveBits >> place) & 1), 0);
}

export function parseMap(text: string): LifeLikeRule | null {
  // A slash is also a base 64 digit, so only the map's length shows where the state count begins.
  const match = /^map([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/c?(\d{1,3}))?$/i.exec(
    text,
  );
  if (!match) return rejectMalformed(text);
  const [, digits, stateDigits = '2'] = match;
  if (!text.startsWith(PREFIX) && digits.length < MIN_UNAMBIGUOUS_LENGTH) return null;
  const stateCount = Number(stateDigits);
  if (stateCount < 2 || stateCount > MAX_STATES)
    throw syntaxError(
      text,
      text.length - stateDigits.length,
      `it must have 2 to ${MAX_STATES} states`,
    );

  const neighbours = NEIGHBOURS_BY_LENGTH.get(digits.length) as number;
  const states = cellStates(stateCount);
  const bytes = Buffer.from(digits, 'base64');
  const table = new Uint8Array(512).map((_, cells) => {
    const entry = entryOf(cells, { neighbours, states });
    return (bytes[entry >> 3] >> (7 - (entry & 7))) & 1;
  });
  const name = PREFIX + digits + (stateCount > 2 ? `/${stateCount}` : '');
  return {
    family: 'map',
    name,
    table,
    neighbours,
    states,
    isDirected: true,
  };
}

/** Throws if the text is clearly a malformed MAP rule, and otherwise returns null. */
function rejectMalformed(text: string): null {
  if (!text.startsWith(PREFIX) || text.length < PREFIX.length + MIN_UNAMBIGUOUS_LENGTH) return null;
  const [validPrefix] = /^[A-Za-z\d+/]*=*/.exec(text) as string[];
  const at = validPrefix.length;
  if (at < text.length) throw syntaxError(text, at, `"${text[at]}" is not a digit of base 64`);
  const length = validPrefix.replace(/=+$/, '').length - PREFIX.length;
  throw syntaxError(
    text,
    at,
    `a MAP rule has 86, 22 or 6 characters after MAP, and this has ${length}`,
  );
}
