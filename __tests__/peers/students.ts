// Small programs in the styles of beginners, for the tests of `lifeboard grade`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes files, given by their paths, below a folder. */
export function writeTree(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export const python = ({
  before = '',
  read = 'sys.stdin',
  loop = 'range(5)',
  copy = '[row[:] for row in grid]',
  at = 'grid[r % rows][c % cols]',
  each = 'pass',
  after = '',
} = {}) => `import itertools, os, sys, time
${before}
grid = [[c == "O" for c in line.strip()] for line in ${read}]
rows, cols = len(grid), len(grid[0])
at = lambda r, c: ${at}
for step in ${loop}:
    ${each}
    new = ${copy}
    for r in range(rows):
        for c in range(cols):
            n = sum(at(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)) - grid[r][c]
            new[r][c] = n == 3 or (n == 2 and grid[r][c])
    grid = new
    print("Step", step + 1)
    for row in grid:
        print("".join("#" if cell else "." for cell in row))
${after}
`;
export const NO_WRAP = '0 <= r < rows and 0 <= c < cols and grid[r][c]';

export const C_STEP = `#include <string.h>
void step(char grid[64][64], int rows, int cols) {
  char next[64][64] = {{0}};
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      int n = 0;
      for (int i = -1; i < 2; i++)
        for (int j = -1; j < 2; j++)
          n += (i || j) && grid[(r + i + rows) % rows][(c + j + cols) % cols] == 'O';
      next[r][c] = n == 3 || (n == 2 && grid[r][c] == 'O') ? 'O' : '.';
    }
  memcpy(grid, next, sizeof next);
}
`;
export const cMain = ({ each = '', after = '' } = {}) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
void step(char grid[64][64], int rows, int cols);
int main(void) {
  char grid[64][64];
  int rows = 0;
  while (scanf("%63s", grid[rows]) == 1) rows++;
  for (int generation = 1; generation <= 5; generation++) {
    ${each}
    step(grid, rows, strlen(grid[0]));
    printf("Generation %d\\n", generation);
    for (int r = 0; r < rows; r++) puts(grid[r]);
  }
  ${after}
}
`;

export const JAVA = `import java.util.*;
public class Life {
  public static void main(String[] args) {
    List<String> grid = new ArrayList<>();
    for (Scanner in = new Scanner(System.in); in.hasNext(); ) grid.add(in.next());
    int rows = grid.size(), cols = grid.get(0).length();
    for (int step = 0; step < 5; step++) {
      List<String> next = new ArrayList<>();
      for (int r = 0; r < rows; r++) {
        String row = "";
        for (int c = 0; c < cols; c++) {
          int n = 0;
          for (int k = 0; k < 9; k++)
            if (grid.get((r + k / 3 - 1 + rows) % rows).charAt((c + k % 3 - 1 + cols) % cols) == 'O') n++;
          row += n == 3 || (n == 4 && grid.get(r).charAt(c) == 'O') ? 'O' : '.';
        }
        next.add(row);
      }
      grid = next;
      System.out.println(String.join("\\n", grid) + "\\n");
    }
  }
}
`;

export const JAVASCRIPT = `let grid = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n').map((row) => [...row]);
const at = (r, c) => grid.at(r % grid.length).at(c % grid[0].length) === 'O';
for (let step = 0; step < 5; step++) {
  grid = grid.map((row, r) => row.map((cell, c) => {
    const n = [-1, 0, 1].flatMap((i) => [-1, 0, 1].filter((j) => at(r + i, c + j))).length;
    return n === 3 || (n === 4 && cell === 'O') ? 'O' : '.';
  }));
  console.log(grid.map((row) => row.join(' ')).join('\\n') + '\\n');
}
`;

export const livestock = ({ wraps = 'False', crowd = 3, moves = 'True' } = {}) => `import random
rows, cols = map(int, input("Please enter the size of the grid (int int): ").split())
steps = int(input("Please enter the number of steps (int): "))
random.seed(rows)
grid = {(r, c): random.choice("....SSWF") for r in range(rows) for c in range(cols)}
def near(r, c):
    places = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    return [(y % rows, x % cols) for y, x in places if ${wraps} or (y, x) in grid]
for step in range(steps + 1):
    print("\\nStep", step)
    for r in range(rows):
        print(" ".join(grid[r, c] for c in range(cols)))
    new = dict(grid)
    for place, cell in grid.items():
        count = [grid[other] for other in near(*place)].count
        if cell == "S" and (count("S") > ${crowd} or count("W")) or cell == "W" and count("F"):
            new[place] = "."
        if cell == ".":
            new[place] = next((kind for kind in "SWF" if count(kind) == 2), ".")
    for place, cell in grid.items():
        free = [other for other in near(*place) if grid[other] == new[other] == "."]
        if cell == "F" and free and ${moves}:
            new[place], new[random.choice(free)] = ".", "F"
    grid = new
`;
