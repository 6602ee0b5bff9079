// Small helpers for sampling printed lines and counting what is in them.
import { CHECK } from '../../core/check-constants';

/**
 * Lists the distinct items by total weight (by default their count), highest first. Ties keep their
 * order.
 */
export function commonestFirst<T>(items: Iterable<T>, weigh: (item: T) => number = () => 1): T[] {
  const weights = new Map<T, number>();
  for (const item of items) weights.set(item, (weights.get(item) ?? 0) + weigh(item));
  return [...weights].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

/**
 * Returns the first distinct lines that pass a test, up to a number that is enough to detect a
 * style.
 */
export function sampleOf(
  lines: readonly { text: string }[],
  isWanted: (text: string) => boolean,
): string[] {
  const sample = new Set<string>();
  let characters = 0;
  for (const { text } of lines) {
    if (sample.has(text) || !isWanted(text)) continue;
    characters += text.length;
    if (sample.add(text).size >= CHECK.linesSampled || characters > CHECK.charactersSampled) break;
  }
  return [...sample];
}

export function isUniform(cells: string): boolean {
  for (let x = 1; x < cells.length; x++) if (cells[x] !== cells[0]) return false;
  return true;
}

/** Escapes glyphs for use in a regular expression's character class. */
export const escapeForCharacterClass = (glyphs: Iterable<string>): string =>
  [...glyphs].map((one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
