// Makes the README's pictures: runs the real dashboard, and draws its screens as SVG.
import { writeFileSync } from 'node:fs';
import { LIFEBOARD } from './bench/lib/processes.mjs';
import { Session, sleep } from './bench/lib/pty.mjs';

const [COLUMNS, ROWS] = [110, 34];
const [WIDTH, HEIGHT, MARGIN] = [8, 16, 12];
const [PAPER, INK] = ['#14161b', '#d8dae0'];

/** xterm's colour cube and grey ramp; the usual theme has none of the first sixteen. */
function colourOf(index) {
  const level = (step) => (step ? 55 + 40 * step : 0);
  const cube = [36, 6, 1].map((weight) => level(Math.floor((index - 16) / weight) % 6));
  return `rgb(${index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube})`;
}

const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
/** Which ways the lines go from a cell's middle. Shapes are drawn, since fonts leave gaps. */
const LINES = {
  '─': 'lr',
  '│': 'ud',
  '╭': 'rd',
  '╮': 'ld',
  '╰': 'ru',
  '╯': 'lu',
  '└': 'ru',
  '┘': 'lu',
  '┌': 'rd',
  '┐': 'ld',
  '┤': 'lud',
  '├': 'rud',
  '┬': 'lrd',
  '┴': 'lru',
  '┼': 'lrud',
  '╵': 'u',
  '╷': 'd',
};
const HEAVY_LINES = { '━': 'lr', '┃': 'ud', '┏': 'rd', '┓': 'ld', '┗': 'ru', '┛': 'lu' };
const BRAILLE_DOTS = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 1],
  [1, 2],
  [0, 3],
  [1, 3],
];

function shapeOf(character, x, y) {
  const [across, down] = [WIDTH / 2, HEIGHT / 2];
  if (character === '▀') return box(x, y, WIDTH, down);
  const barHeight = (('▁▂▃▄▅▆▇█'.indexOf(character) + 1) * HEIGHT) / 8;
  if (barHeight > 0) return box(x, y + HEIGHT - barHeight, WIDTH, barHeight);
  const bits = character.charCodeAt(0) - 0x2800;
  if (bits > 0 && bits < 256) {
    return BRAILLE_DOTS.map(([column, row], bit) =>
      bits & (1 << bit) ? box(x + 1 + 4 * column, y + 1 + 4 * row, 2, 2) : '',
    ).join('');
  }
  const thick = character in HEAVY_LINES ? 2 : 1;
  const arms = {
    l: box(x, y + down, across + thick, thick),
    r: box(x + across, y + down, across, thick),
    u: box(x + across, y, thick, down),
    d: box(x + across, y + down, thick, down),
  };
  return [...(LINES[character] ?? HEAVY_LINES[character] ?? '')].map((way) => arms[way]).join('');
}

function svgOf(buffer) {
  const [shapes, texts] = [new Map(), []];
  const fill = (colour, shape) => shapes.set(colour, (shapes.get(colour) ?? '') + shape);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const cell = buffer.getLine(row).getCell(column);
      const [character, x, y] = [
        cell.getChars().trim(),
        MARGIN + column * WIDTH,
        MARGIN + row * HEIGHT,
      ];
      const ink = cell.isFgDefault() ? INK : colourOf(cell.getFgColor());
      const paper = cell.isBgDefault() ? PAPER : colourOf(cell.getBgColor());
      const [colour, behind] = cell.isInverse() ? [paper, ink] : [ink, paper];
      const shape = character && shapeOf(character, x, y);
      if (behind !== PAPER) fill(behind, shapeOf({ '▀': '▄', '▄': '▀' }[character] ?? '█', x, y));
      if (shape) fill(colour, shape);
      else if (character) {
        const weight = cell.isBold() ? ' font-weight="bold"' : '';
        texts.push(
          `<text x="${x}" y="${y + 13}" fill="${colour}"${weight}>&#${character.codePointAt(0)};</text>`,
        );
      }
    }
  }
  const [width, height] = [COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    ...[...shapes].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`),
    texts.join(''),
    '</svg>\n',
  ].join('\n');
}

/** Opens the dashboard, lets `arrange` press keys, and saves the screen as docs/NAME.svg. */
async function photograph(name, args, arrange) {
  const session = new Session([LIFEBOARD, ...args], { columns: COLUMNS, rows: ROWS });
  await session.shows(/Paused/);
  await arrange(session);
  writeFileSync(new URL(`../docs/${name}.svg`, import.meta.url), svgOf(session.buffer));
  await session.end();
}

await photograph('dashboard', ['meadow', '--seed', '3'], async (session) => {
  await session.answers(':step 150\r', /Generation 150 [^]*Paused/);
  await sleep(100);
});
await photograph('gallery', [], async (session) => {
  await session.answers('/', /Favourites/);
  // The preview runs for long enough that the gun has fired a few gliders.
  await sleep(9000);
});
