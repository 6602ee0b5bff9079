// A MAP rule lists the outcome of every neighbourhood as a bit, in base 64. The neighbourhoods are
// in the order of the binary numbers that their cells spell when they are read as text is.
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
/** With less than this after it, and not a map's length, MAP is just how some name begins. */
const SHORTEST_SLIP = 16;

export const entryCount = (neighbours: number): number => 2 ** (countBits(neighbours) + 1);

const READING_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** With two states, and only then, Golly reads a hexagonal neighbourhood mirrored top to bottom. */
const MIRRORED_HEXAGON = [7, 8, 3, 4, 5, 0, 1];

/** Which entry of the map decides for these live cells. */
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
  // A slash is a digit of base 64 too, so only a map's length tells where its states begin.
  const match = /^map([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/c?(\d{1,3}))?$/i.exec(
    text,
  );
  if (!match) return refuseSlip(text);
  const [, digits, stated = '2'] = match;
  if (!text.startsWith(PREFIX) && digits.length < SHORTEST_SLIP) return null;
  const stateCount = Number(stated);
  if (stateCount < 2 || stateCount > MAX_STATES)
    throw syntaxError(text, text.length - stated.length, `it must have 2 to ${MAX_STATES} states`);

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

function refuseSlip(text: string): null {
  if (!text.startsWith(PREFIX) || text.length < PREFIX.length + SHORTEST_SLIP) return null;
  const [sound] = /^[A-Za-z\d+/]*=*/.exec(text) as string[];
  const at = sound.length;
  if (at < text.length) throw syntaxError(text, at, `"${text[at]}" is not a digit of base 64`);
  const length = sound.replace(/=+$/, '').length - PREFIX.length;
  throw syntaxError(
    text,
    at,
    `a MAP rule has 86, 22 or 6 characters after MAP, and this has ${length}`,
  );
}
