// Ways in which beginners print a run of grids. Each is written as such a program would do it.
import type { Rows } from './programs';

type Style = (grids: Rows[]) => string;
type Line = (row: number[], y: number, rows: Rows) => string;

const cells =
  (symbols: string | string[], between = '', [before, after] = ['', '']): Line =>
  (row) =>
    before + row.map((state) => [...symbols][state]).join(between) + after;

const stripped =
  (line: Line): Line =>
  (...row) =>
    line(...row).trimEnd();

interface Page {
  opening?: string;
  above?: (step: number, rows: Rows) => string;
  below?: (step: number, rows: Rows) => string;
}

const page =
  (line: Line, { opening = '', above = (n) => `Gen ${n}\n`, below = () => '' }: Page = {}): Style =>
  (grids) =>
    opening +
    grids
      .map(
        (rows, n) =>
          above(n, rows) +
          rows.map((row, y) => `${line(row, y, rows)}\n`).join('') +
          below(n, rows),
      )
      .join('');

const nothing = () => '';
const emptyLine = () => '\n';
const across = (rows: Rows, piece: string, more = 0) => piece.repeat(rows[0].length + more);
const population = (rows: Rows) => rows.flat().filter(Boolean).length;
const framed = (line: Line, ruler: (rows: Rows) => string) =>
  page(line, { above: (_, rows) => `${ruler(rows)}\n`, below: (_, rows) => `${ruler(rows)}\n` });
const paint = (code: string, text: string) => `\x1b[${code}m${text}\x1b[0m`;
const around = <T>(items: T[]) => [items[items.length - 1], ...items, items[0]];
const numbers = (rows: Rows, width: number, from = 0) =>
  rows[0].map((_, x) => `${x + from}`.padStart(width)).join('');

export const STYLES: Record<string, Style> = {
  'wrapped numbers': page(cells(['np.int64(0)', 'np.int64(1)'], ', ', ['[', ']'])),
  'objects with a field': page(cells(['Cell[alive=false]', 'Cell[alive=true]'], ', ', ['[', ']'])),
  'members of an enum': page(cells(['<State.DEAD: 0>', '<State.ALIVE: 1>'], ', ', ['[', ']'])),
  'rows numbered from the bottom': page(
    (row, y, rows) => `${`${rows.length - y}`.padStart(2)} | ${row.join(' ')}`,
  ),
  'a tag in brackets before each row': page(cells('.#', '', ['[board 1] ', ''])),
  'a message after each row': page(cells('.#', '', ['', '\nrow done'])),
  'booleans run together': page(cells(['false', 'true'])),
  'null run together with a letter': page(cells(['null', 'X'])),
  'characters that were never set': page(cells('\0*', '', ['|', '|'])),
  'characters that were never set, unframed': page(cells('\0*')),
  'a count in brackets after each row': page(
    (row, ...rest) => `${cells('.#')(row, ...rest)}  (${population([row])} alive)`,
  ),
  'stars and spaces, spaced': page(cells(' *', ' ', ['', ' '])),
  'headings that look like rows': page(cells('01'), { above: (n) => `--- ${n} ---\n` }),
  'a message that ends in a row of dots': page(cells('.*'), {
    below: (_, rows) => `Calculating${across(rows, '.')}\n`,
  }),
  'dots and stars': page(cells('.*')),
  'stars for dead cells': page(cells('*.')),
  'X and O, spaced': page(cells('OX', ' ', ['', ' '])),
  'T and F': page(cells('FT', ' ')),
  'L and D': page(cells('DL')),
  'Greek letters': page(cells('αβ', ' '), { above: emptyLine }),
  'ones and twos': page(cells('12', ' ')),
  'minus one for dead': page(cells(['-1', '1'], ' ')),
  'words in columns': page(cells(['dead  ', 'ALIVE '])),
  'an enum in lists': page(cells(['Cell.DEAD', 'Cell.ALIVE'], ', ', ['[', ']'])),
  decimals: page(cells(['0.0', '1.0'], '\t')),
  'numpy floats': page(
    (row, y, rows) =>
      `${y ? ' ' : '['}[${cells(['0.', '1.'], ' ')(row, y, rows)}]${y === rows.length - 1 ? ']' : ''}`,
    { above: nothing },
  ),
  'numpy booleans': page(
    (row, y, rows) =>
      `${y ? ' ' : '['}[${cells(['False', ' True'], ' ')(row, y, rows)}]${y === rows.length - 1 ? ']' : ''}`,
  ),
  'lists of strings': page(cells(["' '", "'#'"], ', ', ['[', ']']), { above: emptyLine }),
  'a list of rows': (grids) =>
    grids.map((rows) => `['${rows.map(cells('.#')).join("', '")}']\n`).join(''),
  'slices on one line': (grids) =>
    grids
      .map((rows, n) => `gen ${n}: [${rows.map(cells('01', ' ', ['[', ']'])).join(' ')}]\n`)
      .join(''),
  braces: page(cells('01', ', ', ['{', '},'])),
  'JSON with an indent': (grids) =>
    grids.map((rows) => `${JSON.stringify(rows, null, 2)}\n`).join(''),
  'JSON of the whole run': (grids) => JSON.stringify(grids),
  'cells of two different halves': page(cells([' .', '[]'])),
  'brackets round live cells only': page(cells([' . ', '(O)'])),
  'bars between cells': page(cells('_X', '|', ['|', '|'])),
  'wide cells between bars': page(cells(['  ', '[]'], '', ['|', '|'])),
  'a padded frame': framed(cells(' o', '', ['| ', ' |']), (rows) => `+${across(rows, '-', 2)}+`),
  'a frame of dashes round dashes': framed(
    cells('-#', '', ['|', '|']),
    (rows) => `+${across(rows, '-')}+`,
  ),
  'a frame in the live symbol': framed(cells(' *', '', ['*', '*']), (rows) => across(rows, '*', 2)),
  'a double frame with wide cells': framed(
    cells(['  ', '██'], '', ['║', '║']),
    (rows) => `╠${across(rows, '══')}╣`,
  ),
  'a ruled table with numbers': page(
    (row, y, rows) =>
      `${`${y + 1}`.padStart(2)} ${cells(' @', ' | ', ['| ', ' |'])(row, y, rows)}\n   ${across(rows, '+---')}+`,
    { above: (n, rows) => `Day ${n}\n  ${numbers(rows, 4, 1)}\n   ${across(rows, '+---')}+\n` },
  ),
  'a data frame': page(
    (row, y) => `${y}`.padEnd(2) + row.map((state) => `${state}`.padStart(3)).join(''),
    {
      above: (_, rows) => `  ${numbers(rows, 3)}\n`,
    },
  ),
  'an R matrix': page(
    (row, y) => `[${y + 1},]`.padStart(5) + row.map((state) => `${state}`.padStart(6)).join(''),
    {
      above: (_, rows) => `     ${rows[0].map((_, x) => `[,${x + 1}]`.padStart(6)).join('')}\n`,
    },
  ),
  'labels that grow': page((row, y, rows) => `Row ${y + 1}: ${cells('01', ' ')(row, y, rows)}`),
  'labelled lists': page((row, y) => `${y} [${row.join(', ')}]`),
  'letters for rows': page(
    (row, y, rows) => `${String.fromCharCode(65 + y)} ${cells('-X', ' ')(row, y, rows)}`,
  ),
  'numbers on the right': page((row, y, rows) => `${cells('.o')(row, y, rows)} ${y + 1}`),
  'an indent': page(cells(' #', '', ['    ', ''])),
  'stripped rows under headings': page(stripped(cells(' *')), { below: emptyLine }),
  'stripped rows and empty lines': page(stripped(cells(' *')), {
    above: nothing,
    below: emptyLine,
  }),
  'stripped wide rows and a ruler': page(stripped(cells(['  ', '[]'])), {
    above: nothing,
    below: () => `${'='.repeat(50)}\n`,
  }),
  'spaces, and a prompt': page(cells(' O'), {
    above: nothing,
    below: () => 'a)nimate, t)ick, q)uit? ',
  }),
  'a prompt that ends in dots': page(cells('.*'), {
    above: nothing,
    below: () => 'Press Enter to continue...',
  }),
  'a prompt before words': page(cells(['False', 'True'], ' '), {
    above: nothing,
    below: () => 'Again? (y/n) ',
  }),
  'a prompt before a frame': page(cells(' X', '', ['|', '|']), {
    above: nothing,
    below: () => '> ',
  }),
  'a ruler in the dead symbol': page(cells('-X'), {
    above: nothing,
    below: (_, rows) => `${across(rows, '-')}\n`,
  }),
  'headings among dashes': page(cells('-X'), {
    above: (n) => `${'-'.repeat(20)} Generation ${n} ${'-'.repeat(20)}\n`,
  }),
  'nothing between grids': page(cells('.#'), { above: nothing }),
  'bare numbers among digits': page(cells('01'), { above: (n) => `${n}\n` }),
  'the size and counts': page(cells('01', ' '), {
    opening: '10 10\n5\n',
    above: emptyLine,
    below: (_, rows) => `${population(rows)}\n`,
  }),
  'a banner, rules and a menu': page(cells('-X'), {
    opening: `${'*'.repeat(30)}\n*  Welcome to the Game of Life  *\n${'*'.repeat(30)}\n- A cell with 1 or fewer neighbours dies.\n- Cells with 2 neighbours remain stable.\n- Cells with 3 neighbours create life.\nX = alive, - = dead\nFile name? `,
    above: nothing,
    below: (_, rows) => `Alive: ${population(rows)}\n1) Step\n2) Go\n3) Quit\n> `,
  }),
  'an emoji and two spaces': page(cells(['  ', '🦠'])),
  'emoji with selectors': page(cells(['▫️', '❤️'], ' ')),
  'two backgrounds': page(cells([paint('40', '  '), paint('47', '  ')]), {
    above: () => '\x1b[H\x1b[J',
  }),
  'one symbol in two colours': page(
    cells([paint('38;5;240', '■'), paint('38;2;0;255;0', '■')], ' '),
  ),
  'reverse video': page(cells([' ', paint('7', ' ')]), { above: () => '\x1bc' }),
  'the cursor put on each row': (grids) =>
    grids
      .flatMap((rows) => rows.map((row, y) => `\x1b[${y + 1};1H${cells('.O')(row, y, rows)}`))
      .join(''),
  'the cursor put on each cell, counting from 0': (grids) =>
    grids
      .flatMap((rows) =>
        rows.flatMap((row, y) => row.map((state, x) => `\x1b[${y};${x}H${'.O'[state]}`)),
      )
      .join(''),
  'a cursor movement in place of each line end': (grids) =>
    page(cells('.O'), { above: () => '\x1b[H' })(grids).replaceAll('\n', '\x1b[E'),
  'doubled line ends': (grids) => page(cells('.*'))(grids).replaceAll('\n', '\r\r\n'),
  'an empty line after each row, and two after each grid': page(cells('_#', ' ', ['', '\n']), {
    above: nothing,
    below: emptyLine,
  }),
  'a reflecting border': (grids) =>
    page(cells('01', ' '))(grids.map((rows) => around(rows.map(around)))),
  'the end shown again': (grids) =>
    page(cells('.*'))(grids) +
    page(cells('.*'), { above: () => 'Final board:\n' })(grids.slice(-1)),
  'each step before and after': (grids) =>
    grids
      .slice(1)
      .map((rows, n) =>
        page(cells('.*'), { above: (k) => (k ? 'After:\n' : 'Before:\n') })([grids[n], rows]),
      )
      .join(''),
  'newborn cells marked': (grids) =>
    page(cells('.O+'))(
      grids.map((rows, n) =>
        rows.map((row, y) => row.map((state, x) => state && (n && !grids[n - 1][y][x] ? 2 : 1))),
      ),
    ),
};

/** For the four states of Livestock. */
export const FARM_STYLES: Record<string, Style> = {
  letters: page(cells('.SWF')),
  'letters under the word pasture': page(cells('.SWF'), {
    above: (n) => `The pasture, day ${n}\n`,
  }),
  'empty strings in lists': page(cells(["''", "'S'", "'W'", "'F'"], ', ', ['[', ']'])),
  'names run together': page(cells(['EMPTY', 'SHEEP', 'WOLF', 'FARMER'])),
  'small letters and dashes': page(cells('-swf', ' ')),
  'E for empty': page(cells('ESWF', ' ')),
  'spaces in a frame': framed(cells(' SWF', '', ['|', '|']), (rows) => across(rows, '-', 2)),
  'stripped spaces': page(stripped(cells(' SWF'))),
  digits: page(cells('0123', ' ')),
  'digits in another order': page(cells('0312', ', ', ['[', ']'])),
  words: page(cells(['empty', 'sheep', 'wolf', 'farmer'], '\t')),
  'signs of its own': page(cells('_@^&')),
  'joined emoji': page(cells(['🟫', '🐑', '🐺', '👩🏽‍🌾'], ' ')),
};
