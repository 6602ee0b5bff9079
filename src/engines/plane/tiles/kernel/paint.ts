// Draws the current generation as a grid of dots, each of which covers a square of cells. This is
// in the kernel because JavaScript would delay the response to a key while its JIT compiler warmed
// up.
import { columnOf, isBlank, rowInTile, rowOf } from './measure';
import { DOTS, find, MAX_DOTS, tileEnd } from './tiles';

/** The position of tile (0, 0), in cells from the top-left corner of the first dot. */
let left: f64 = 0;
let top: f64 = 0;
/** The width of a dot in cells. */
let size: f64 = 1;
let width: u32 = 0;
let height: u32 = 0;

function setDot(across: u32, down: u32): void {
  if (across < width && down < height) store<u8>(DOTS + down * width + across, 1);
}

/** Sets the dot of each live cell in a row, skipping the other cells of a dot once it is set. */
function paintRow(cells: u32, x: i32, down: i32, scale: i32): void {
  while (cells != 0) {
    const across = (x + <i32>ctz(cells)) >> scale;
    setDot(across, down);
    const nextDot = ((across + 1) << scale) - x;
    cells = nextDot < 32 ? cells & (-1 << nextDot) : 0;
  }
}

/**
 * Paints a tile that is larger than a dot. Rows that fall in the same dots are ORed together first.
 */
function paintCells(tile: u32, x: i32, y: i32, scale: i32): void {
  let cells: u32 = 0;
  for (let row = 0; row < 32; row++) {
    const down = (y + row) >> scale;
    cells |= load<u32>(rowInTile(tile, row));
    if (row < 31 && (y + row + 1) >> scale == down) continue;
    paintRow(cells, x, down, scale);
    cells = 0;
  }
}

function paintTile(tile: u32): void {
  const x = left + <f64>columnOf(tile) * 32;
  const y = top + <f64>rowOf(tile) * 32;
  if (x <= -32 || y <= -32 || x >= size * width || y >= size * height || isBlank(tile)) return;
  if (size < 32) paintCells(tile, <i32>x, <i32>y, ctz(<i32>size));
  else setDot(<i32>floor((x + 16) / size), <i32>floor((y + 16) / size));
}

/**
 * Looks up each tile position that is in view, or goes through all the tiles if there are fewer.
 */
function paintTiles(): void {
  const across = size * width;
  const down = size * height;
  if ((across / 32) * (down / 32) > tileEnd) {
    for (let tile: u32 = 1; tile < tileEnd; tile++) paintTile(tile);
  } else if (max(abs(left), abs(top)) + across + down < 32.0 * i32.MAX_VALUE) {
    for (let row = floor(-top / 32); top + row * 32 < down; row++)
      for (let column = floor(-left / 32); left + column * 32 < across; column++)
        paintTile(find(<i32>column, <i32>row));
  }
}

export function maxDots(): usize {
  return MAX_DOTS;
}

/** Paints at most `maxDots` dots, one byte each, and returns their address. */
export function paint(x: f64, y: f64, dotSize: f64, dotsAcross: u32, dotsDown: u32): usize {
  left = x;
  top = y;
  size = dotSize;
  width = dotsAcross;
  height = dotsDown;
  memory.fill(DOTS, 0, width * height);
  paintTiles();
  return DOTS;
}
