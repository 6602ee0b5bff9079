// Reads the text above each printed grid, which is the program's own account of what the grid is.
import { CHECK } from '../../core/check-constants';
import type { Block } from '../../formats/printed/layouts';

export interface Heading {
  /** The words above the grid, in lower case. */
  readonly words: readonly string[];
  /** The generation that the program gives the grid, if it numbers its grids. */
  readonly number?: number;
}

const COUNTED = 'gen|step|turn|round|tick|day|iter|cycle|time|epoch|frame|year|state|phase';
/** Matches `Generation 3`, `3 steps`, or a number that has a line to itself. */
const NUMBERINGS = [
  new RegExp(`\\b(${COUNTED})[a-z]*(?: number)?[ :=#.(]{0,4}(\\d{1,15})\\b`, 'g'),
  new RegExp(`\\b(\\d{1,15})(?:st|nd|rd|th)? (${COUNTED})`, 'g'),
  /^[ \t=*#[-]*(\d{1,15})[ \t=*#:\]-]*$/gm,
];

const cache = new WeakMap<readonly Block[], Heading[]>();

export function headingsOf(blocks: readonly Block[]): Heading[] {
  const headings = cache.get(blocks) ?? readHeadings(blocks);
  cache.set(blocks, headings);
  return headings;
}

function readHeadings(blocks: readonly Block[]): Heading[] {
  const texts = blocks.map(({ above }) => above.slice(-CHECK.headingCharacters).toLowerCase());
  const numbers = texts.map(labelledNumbers);
  const label = counterLabel(numbers);
  return texts.map((text, index) => ({
    words: text.match(/\p{L}+/gu) ?? [],
    number: label === undefined ? undefined : numbers[index].get(label),
  }));
}

/**
 * Maps each word that labels a number, such as `gen`, to the last number that it labels. A number
 * on a line of its own has the empty label.
 */
function labelledNumbers(text: string): Map<string, number> {
  const matches = NUMBERINGS.flatMap((numbering) => [...text.matchAll(numbering)]);
  return new Map(
    matches
      .sort((a, b) => a.index - b.index)
      .map(([, first, second = '']) =>
        /\d/.test(first) ? [second, Number(first)] : [first, Number(second)],
      ),
  );
}

/**
 * Picks the label that counts generations: the one whose number rises most often. A menu's numbers
 * never change, and a bare number may be a population, so it must mostly rise by just one.
 */
function counterLabel(numbers: readonly Map<string, number>[]): string | undefined {
  const rises = new Map<string, number>();
  numbers.forEach((current, index) => {
    for (const [label, number] of current) {
      const rise = number - (numbers[index - 1]?.get(label) ?? number);
      if (label ? rise > 0 : rise === 1) rises.set(label, (rises.get(label) ?? 0) + 1);
    }
  });
  return [...rises]
    .filter(([label, count]) => label || count > numbers.length / 2)
    .sort((a, b) => b[1] - a[1])[0]?.[0];
}
