import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refusal, workplace } from '../support/command-line';

const { folder, lifeboard, read, shell, write } = workplace();

test.each([
  [
    'run --random --seed 1 --size 1000x500 -n 1e9 --scale 50 --out no.png',
    /50000x25000.*limit.*--scale 11 would fit/,
  ],
  ['run glider -n 100 --scale 1000 --out no.gif', /28000x28000.*--scale 292 would fit/],
  ['run glider -n 1e9 --scale 1 --out no.gif', /frames.*--every 954 would fit/],
  ['run glider -n 1e9 --every 1e6 --scale 1 --out no.gif', /leave out --scale/],
  ['convert glider no.png --scale 1.5', /--scale.*whole number/],
  ['convert glider no.png --theme plaid', /--theme.*choose from classic/],
  ['convert glider no.rle --scale 2', /--scale needs a picture/],
  ['run glider -n 1 --delay 80 --out no.png', /--delay needs a \.gif/],
  ['run glider -n 1 --delay 0 --out no.gif', /not a frame time/],
  ['convert acorn no.gif --loop', /no oscillator, spaceship or gun/],
  ['convert glider no.jpg', /\.png, \.svg or \.gif/],
  ['run glider -n 1 --plot no.gif', /\.png or \.svg/],
  ['run glider -n 1 --plot no.png --out no.png', /--plot needs a file of its own/],
])('%s is refused, and writes nothing', (line, cause) => {
  expect(lifeboard(line)).toEqual(refusal(cause));
  expect(existsSync(join(folder, /no\.\w+/.exec(line)![0]))).toBe(false);
});

test('names and comments stay text in SVG', () => {
  write('odd.rle', '#N </title><script>&"\n#C <a href="x">\uffff\nx = 3, y = 1\n3o!\n');
  lifeboard('run odd.rle -n 2 --out odd.svg --plot plot.svg');
  for (const svg of [read('odd.svg'), read('plot.svg')]) {
    expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;&#38;&#34;</title>');
    expect(svg).not.toMatch(/<script|<a |\uffff/);
  }
  expect(read('odd.svg')).toContain('<desc>&#60;a href');
});

test('a plot names the parameters that were set', () => {
  lifeboard('run --rule Meadow --set hunt=0.4 --seed 3 -n 5 --plot set.svg');
  expect(read('set.svg')).toContain('Meadow · 80x40 wrap · seed 3 · hunt 0.4<');
});

(existsSync('/dev/full') ? describe : describe.skip)('on a full disk', () => {
  it('a GIF is not said to be saved', () => {
    const { status, stderr } = shell(
      'ln -s /dev/full full.gif; lifeboard run glider -n 9 --out full.gif',
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(/no space.*generation 0\n$/)]);
  });

  it('the table does not take the plot with it', () => {
    expect(lifeboard('run glider -n 9 --csv /dev/full --plot kept.svg').status).toBe(2);
    expect(read('kept.svg')).toContain('Live cells');
  });
});

test('a scale too large for one cell is refused before a run on the plane', () => {
  expect(lifeboard('run glider -n 100 --scale 100000 --out g.png')).toEqual(
    refusal(/300000x300000.*--scale 2730 would fit/),
  );
  expect(existsSync(join(folder, 'g.png.mc'))).toBe(false);
});
