// Splits a grid that a program printed as nested lists, such as `[[0, 1], [1, 0]]`, into rows.

const INNERMOST = /[[{(]([^[\]{}()]*)[\]})]/g;
const hasItems = (list: string): boolean => /[^\s,][\s,]+[^\s,]/.test(list);

/** Whether bracketed text is an annotation such as `(3 alive)`: numbers and distinct words. */
function isAnnotation(list: string): boolean {
  if (!/^(?=.*\d)(?=.*\p{L}{3})/u.test(list)) return false;
  const words = list.match(/\p{L}+/gu) ?? [];
  return new Set(words).size === words.length && (list.match(/\d+/g) ?? []).length <= words.length;
}

/**
 * Splits a line into its innermost lists, each as `[a, b]`, and any text between them that is more
 * than a separator. Returns null if the line has no such lists.
 */
export function splitLists(text: string): string[] | null {
  const lists = [...text.matchAll(INNERMOST)].filter(([list]) => !isAnnotation(list));
  if (lists.length === 0 || !lists.every(([, items]) => hasItems(items))) return null;
  const parts: string[] = [];
  let consumed = 0;
  const addText = (end: number): void => {
    const between = text.slice(consumed, end);
    if (/[^\s,;]/.test(between)) parts.push(between);
  };
  for (const { 0: whole, 1: items, index } of lists) {
    addText(index);
    const strings = stringsIn(items);
    const trimmed = items.includes(',') ? items.trim() : items;
    parts.push(...(strings ? ['[', ...strings.map((row) => `[${row}]`), ']'] : [`[${trimmed}]`]));
    consumed = index + whole.length;
  }
  addText(text.length);
  return parts;
}

/** In a list such as `['.O.', '..O']`, each string is a row. */
function stringsIn(items: string): string[] | null {
  const strings = [...items.matchAll(/'([^']*)'|"([^"]*)"/g)].map(([, a, b]) => a ?? b);
  // Rows have equal lengths and do not look like words, although `o` and `x` are common as cells.
  const isRow = (row: string): boolean =>
    row.length > 2 && row.length === strings[0].length && !/[a-z]{2}[^ox]|^[a-z]+$/.test(row);
  return strings.length > 1 && strings.every(isRow) ? strings : null;
}
