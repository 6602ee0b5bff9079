// Wolfram's elementary (one-dimensional) automata. As in Golly, each new line is written below the
// previous one, which stays. That makes each a two-dimensional rule in which no cell dies.
import { InputError } from '../../core/errors';
import { aliveBits, CENTRE_BIT, CENTRE_INDEX, type Neighbourhood } from '../../core/neighbourhood';
import type { Family, RuleSentence } from '../family';
import { lifeLike } from '../life-like/family';
import { cellStates, type LifeLikeRule } from '../life-like/rule';
import { syntaxError } from '../syntax-error';

/** The neighbourhood bits of the NW, N and NE cells. */
const ROW_ABOVE = 1 + 2 + 4;

/** Reads the three cells above as a binary number: the index of the deciding bit of the rule. */
const ruleBitFor = (bits: number): number => 4 * (bits & 1) + (bits & 2) + ((bits >> 2) & 1);
const toBinary = (digit: number): string => digit.toString(2).padStart(3, '0');

function parse(text: string): LifeLikeRule | null {
  const [, digits] = /^(?:w|rule ?)(\d+)$/i.exec(text) ?? [];
  if (!digits) return null;
  const number = Number(digits);
  if (number > 255) throw syntaxError(text, text.indexOf(digits), "Wolfram's numbers go up to 255");
  if (number % 2) {
    throw new InputError(
      `rule "W${number}" fills an empty line from nothing; only Wolfram's even rules are supported`,
    );
  }
  const table = new Uint8Array(512).map((_, bits) =>
    bits & CENTRE_BIT ? 1 : (number >> ruleBitFor(bits)) & 1,
  );
  return {
    family: 'wolfram',
    name: `W${number}`,
    table,
    neighbours: ROW_ABOVE,
    states: cellStates(2),
    isDirected: true,
  };
}

function describe({ table }: LifeLikeRule): RuleSentence[] {
  // These neighbourhoods read 111, 110 and so on down to 000, since bit 0 is the leftmost cell.
  const cases = [7, 3, 5, 1, 6, 2, 4, 0].map((bits) => ({
    text: `Below ${toBinary(ruleBitFor(bits))}, a dead cell ${table[bits] ? 'is born' : 'stays dead'}.`,
    example: {
      before: Array.from({ length: 9 }, (_, place) => (bits >> place) & 1),
      after: table[bits],
    },
  }));
  return [
    {
      text: 'This is a rule for a line of cells. Each new line appears below the last, and live cells stay as its record.',
    },
    {
      text: "A cell looks at the three cells above it (1 is alive). The eight outcomes, in this order, spell the rule's number in binary.",
    },
    ...cases,
  ];
}

function explain({ name, table }: LifeLikeRule, cells: Neighbourhood): string {
  if (cells[CENTRE_INDEX]) return 'Alive: stays, as the record of an earlier line';
  const bits = aliveBits(cells);
  const cause = `bit ${ruleBitFor(bits)} of ${name.slice(1)} is ${table[bits]}`;
  return `Dead, below ${toBinary(ruleBitFor(bits))}: ${table[bits] ? 'is born' : 'stays dead'} (${cause})`;
}

export const wolframRules: Family<LifeLikeRule> = {
  id: 'wolfram',
  named: () => [
    { name: 'Rule 30', notation: 'W30', description: 'Wolfram: one cell grows a chaotic triangle' },
    {
      name: 'Rule 110',
      notation: 'W110',
      description: 'Wolfram: a line that can compute anything',
    },
  ],
  parse,
  describe,
  outcomes: lifeLike.outcomes,
  explain,
  usesChance: () => false,
  bitStepper: lifeLike.bitStepper,
};
