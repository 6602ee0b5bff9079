// Life as beginners write it, with a switch for each of their mistakes.
export type Rows = number[][];

export interface Flaws {
  inPlace?: boolean;
  countsSelf?: boolean;
  wrapsX?: boolean;
  wrapsY?: boolean;
  birth?: number[];
  survival?: number[];
}

export function beginnersStep(grid: Rows, flaws: Flaws): Rows {
  const {
    inPlace,
    countsSelf,
    wrapsX = true,
    wrapsY = true,
    birth = [3],
    survival = [2, 3],
  } = flaws;
  const [height, width] = [grid.length, grid[0].length];
  const next = grid.map((row) => [...row]);
  const source = inPlace ? next : grid;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let count = 0;
      for (let j = y - 1; j <= y + 1; j++) {
        for (let i = x - 1; i <= x + 1; i++) {
          if (i === x && j === y && !countsSelf) continue;
          count +=
            source[wrapsY ? (j + height) % height : j]?.[wrapsX ? (i + width) % width : i] ?? 0;
        }
      }
      next[y][x] = (source[y][x] ? survival : birth).includes(count) ? 1 : 0;
    }
  }
  return next;
}

export function beginnersRun(start: Rows, steps: number, flaws: Flaws = {}): Rows[] {
  const grids = [start];
  while (grids.length <= steps) grids.push(beginnersStep(grids[grids.length - 1], flaws));
  return grids;
}

export function printed(grids: Rows[], symbols = '.O', between = ''): string {
  const rowText = (row: number[]) => row.map((state) => symbols[state]).join(between);
  return grids.map((rows) => `${rows.map(rowText).join('\n')}\n`).join('\n');
}
