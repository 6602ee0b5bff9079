import type { Block } from './layouts';
import { commonestFirst } from './tally';

/**
 * Handles grids that have a separator, such as a ruled or empty line, between their rows. Returns
 * one alternative list of blocks, joined across that separator, or none if there is no such
 * separator.
 */
export function acrossRulers(blocks: readonly Block[]): Block[][] {
  const [between] = commonestFirst(blocks.slice(1).map(({ above }) => above));
  const rows = blocks.reduce((sum, block) => sum + block.rows.length, 0);
  // With separators between the rows, most blocks would have a single row.
  if (blocks.length < 3 || rows > 1.5 * blocks.length) return [];
  const share = blocks.filter(({ above }) => above === between).length / blocks.length;
  // Words that occur between only some of the rows are a heading, and not a separator.
  if (/\p{L}/u.test(between) && share <= 0.5) return [];
  const joined: (Block & { rows: string[] })[] = [];
  for (const block of blocks) {
    if (block.above === between && joined.length > 0) joined.at(-1)?.rows.push(...block.rows);
    else joined.push({ ...block, rows: [...block.rows] });
  }
  return [joined];
}
