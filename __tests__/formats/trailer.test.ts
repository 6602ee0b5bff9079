import { point, rectAt } from '../../src/core/geometry';
import { coordinateWarnings } from '../../src/formats/write';
import { sceneOf } from '../../src/rules/setup';
import { read, written } from './support';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
const SCRIPT = ['#C [[ THEME Inverse ]]', '[[ ZOOM 4', '', '  GPS 20 ]]'];

test.each([
  ['nothing', '\n\n', undefined],
  ['a script', `\n\n${SCRIPT.join('\r\n')}\n\n`, SCRIPT],
  ['text on the last line', ' [[ AUTOSTART ]]\nmore', ['[[ AUTOSTART ]]', 'more']],
  ['a post that goes on', '\n[[ GRID ]]\n[/code]\nWhat do you think?', ['[[ GRID ]]']],
  ['a box that closes on the line', ' [[ GRID ]][/code] Nice\nIs it new?', ['[[ GRID ]]']],
  ['a fence', '```\nIs it new?', undefined],
  ['a second pattern', `\nFirst\n\n#N Second\n${GLIDER}\nlater`, ['First']],
  ['control characters', '\n\x1b[31mred\x07\n\x1a', ['[31mred']],
])('after the cells: %s', (_, text, afterword) => {
  expect(read(GLIDER + text).notes.afterword).toEqual(afterword);
});

describe('saving', () => {
  const scene = sceneOf(read(`#C Above\n${GLIDER}\n${SCRIPT.join('\n')}`));

  test('RLE has it after the cells again', () => {
    const text = written(scene, 'rle');
    expect(text.split('!')[1]).toBe(`\n${SCRIPT.join('\n')}\n`);
    expect(read(text).notes).toEqual(scene.notes);
  });

  test.each(['mc', 'cells'] as const)('%s keeps it as comments', (format) => {
    const { comments } = read(written(scene, format)).notes;
    const words = comments.map((line) => line.trim()).filter(Boolean);
    expect(words).toEqual(['Above', '[[ THEME Inverse ]]', '[[ ZOOM 4', 'GPS 20 ]]']);
  });

  test('a line that looks like cells stays text', () => {
    const notes = { comments: [], afterword: ['x = 1, y = 1', 'o$o!'] };
    const pattern = read(written({ ...scene, notes }, 'rle'));
    expect(pattern.warnings).toEqual([]);
    expect(pattern.notes.afterword).toEqual(['#C x = 1, y = 1', '#C o$o!']);
  });
});

test.each([
  [2 ** 31 - 3, 3, 0],
  [2 ** 31 - 2, 3, 1],
  [-(2 ** 31), 3, 0],
  [-(2 ** 31) - 1, 3, 1],
  [-(2 ** 30), 2 ** 31 + 1, 1],
])('an RLE from x = %d, %d wide, has %d warnings', (x, width, count) => {
  const area = rectAt(point(x, 0), width, 3);
  expect(coordinateWarnings(area, 'rle')).toHaveLength(count);
  expect(coordinateWarnings(area, 'mc')).toEqual([]);
});
