// Translates MCell's Weighted Life notation, such as
// `NW1,NN2,NE1,WW2,ME0,EE2,SW1,SS2,SE1,HI0,RS3,RB4`. It gives a weight for each cell of the 3x3
// square, the number of states (HI), and the sums that cause survival (RS) and birth (RB). The
// result is an HROT rule (see larger/notation.ts) where possible, and otherwise a MAP rule.
import { syntaxError } from './syntax-error';

/** The cells of the 3x3 square in reading order. ME is the centre. */
const PLACES = ['NW', 'NN', 'NE', 'WW', 'ME', 'EE', 'SW', 'SS', 'SE'];
const FIELD = `(${PLACES.join('|')}|HI|RS|RB) *(-?\\d{1,9})`;
const START = new RegExp(`^${FIELD} *,`, 'i');
const WHOLE_FIELD = new RegExp(`^${FIELD} *$`, 'i');
/** HROT writes a weight as one or two hexadecimal digits, whose highest bit is a minus sign. */
const MAX_ONE_DIGIT_WEIGHT = 7;
const MAX_TWO_DIGIT_WEIGHT = 127;

interface WeightedLife {
  readonly weights: readonly number[];
  readonly stateCount: number;
  readonly survivals: readonly number[];
  readonly births: readonly number[];
}

/** The rule in Golly's notation, or undefined if the text is not a rule of Weighted Life. */
export function notationOfWeightedLife(text: string): string | undefined {
  if (!START.test(text)) return undefined;
  const rule = parse(text);
  return fitsHrot(rule) ? asHrot(rule) : asMap(rule);
}

/** As in MCell, a neighbour's weight is 1 unless it is given, and there is no birth on a sum of 0. */
function parse(text: string): WeightedLife {
  const fields = Array.from(text.matchAll(/[^,\s][^,]*/g), ({ 0: field, index }) => {
    const [, key, value] = WHOLE_FIELD.exec(field) ?? [];
    if (!key)
      throw syntaxError(text, index, 'expected a weight such as NW1, or HI, RS or RB and a number');
    return { key: key.toUpperCase(), value: Number(value) };
  });
  const valuesOf = (wanted: string): number[] =>
    fields.filter(({ key }) => key === wanted).map(({ value }) => value);
  return {
    weights: PLACES.map((place) => valuesOf(place).at(-1) ?? (place === 'ME' ? 0 : 1)),
    stateCount: Math.max(2, valuesOf('HI').at(-1) ?? 0),
    survivals: valuesOf('RS').filter((sum) => sum >= 0),
    births: valuesOf('RB').filter((sum) => sum > 0),
  };
}

/** MCell counts a negative sum as 0 and HROT does not, which matters only if cells survive on 0. */
function fitsHrot({ weights, survivals }: WeightedLife): boolean {
  if (survivals.includes(0) && weights.some((weight) => weight < 0)) return false;
  return weights.every((weight) => Math.abs(weight) <= MAX_TWO_DIGIT_WEIGHT);
}

function asHrot({ weights, stateCount, survivals, births }: WeightedLife): string {
  const length = weights.every((weight) => Math.abs(weight) <= MAX_ONE_DIGIT_WEIGHT) ? 1 : 2;
  const signBit = 16 ** length / 2;
  const digits = weights.map((weight) =>
    (weight < 0 ? signBit - weight : weight).toString(16).padStart(length, '0'),
  );
  return `R1,C${stateCount},S${survivals.join()},B${births.join()},NW${digits.join('')}`;
}

/** A MAP rule lists the outcome of each of the 512 neighbourhoods, so it can hold any weights. */
function asMap({ weights, stateCount, survivals, births }: WeightedLife): string {
  const outcomes = Buffer.alloc(512 / 8);
  for (let entry = 0; entry < 512; entry++) {
    const isAlive = (place: number): number => (entry >> (8 - place)) & 1;
    const sum = weights.reduce((total, weight, place) => total + weight * isAlive(place), 0);
    const sums = isAlive(PLACES.indexOf('ME')) ? survivals : births;
    if (sums.includes(Math.max(0, sum))) outcomes[entry >> 3] |= 0x80 >> (entry & 7);
  }
  return `MAP${outcomes.toString('base64')}/${stateCount}`;
}
