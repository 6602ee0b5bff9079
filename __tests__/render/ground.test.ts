// A model's ground is drawn under its creatures, in text and in pictures.
import { NO_NOTES } from '../../src/core/pattern';
import { createUniverse } from '../../src/engines/registry';
import { singleCell } from '../../src/core/cells/operations';
import { point } from '../../src/core/geometry';
import { channelsOf, DEFAULT } from '../../src/render/colour';
import { sampleGround } from '../../src/render/ground';
import { STILL_SIZE } from '../../src/render/pixels/framing';
import { framingOf, PictureRenderer } from '../../src/render/pixels/picture-renderer';
import { sampleStates } from '../../src/core/cells/sampling';
import { drawCells } from '../../src/render/text/cell-picture';
import { colourInSlot } from '../../src/render/text/colour-slots';
import { Surface } from '../../src/render/text/surface';
import { SQUARES } from '../../src/render/text/zoom';
import { MONO, themeNamed } from '../../src/render/themes';
import { parseRuleText } from '../../src/rules/registry';
import { freshScene } from '../../src/rules/setup';

const rule = parseRuleText(`name: Field
world: { size: 4x1 }
ground:
  - { name: dirt, symbol: d }
  - { name: grass, symbol: g, colour: "#00ff00" }
states:
  - { name: empty, symbol: '.' }
  - { name: goats, symbol: G, colour: "#ff0000" }
`);
const [GOAT, GRASS] = [1, 3];
const theme = themeNamed('ember');

/** From the left: a goat on grass, grass, a goat on dirt, and dirt. */
const universe = createUniverse(freshScene({ rule }));
for (const [x, state] of [
  [0, GOAT],
  [0, GRASS],
  [1, GRASS],
  [2, GOAT],
])
  universe.edit({ add: singleCell(point(x, 0), state) });
const { world } = universe;

function hueOf(colour: number) {
  const [red, green] = channelsOf(colour);
  if (colour === theme.background || colour === DEFAULT) return 'none';
  return red > green ? 'red' : 'green';
}

const framing = framingOf(world, null, { theme, scale: 12 }, STILL_SIZE);

test.each([
  ['a running world', universe],
  ['a snapshot', universe.snapshot().cells],
])('in the pixels of %s, a creature is a disc with its ground at the corners', (_, source) => {
  const { data, palette, width } = new PictureRenderer(world, theme).pixels(source, framing);
  const huesAt = (offset: number) =>
    [0, 1, 2, 3].map((x) => hueOf(palette[data[offset * width + 12 * x + offset]]));
  expect(huesAt(5)).toEqual(['red', 'green', 'red', 'none']);
  expect(huesAt(0)).toEqual(['green', 'green', 'none', 'none']);
});

test('in an SVG, each creature is a circle, and the ground runs on under it', () => {
  const svg = [
    ...new PictureRenderer(world, theme).still(universe.snapshot().cells, framing, 'svg', NO_NOTES),
  ].join('');
  expect(svg.match(/<circle/g)).toHaveLength(2);
  expect(svg).toContain('M0 0h24v12h-24z');
});

describe('in text', () => {
  function draw(display: Parameters<typeof drawCells>[2]) {
    const grid = { x: 0n, y: 0n, scale: 0, width: 4, height: 1 };
    const states = sampleStates(universe, grid);
    const ground = sampleGround(universe, world, grid, states);
    const [characters, hues] = [Array(8).fill(' '), Array(8).fill('none')];
    const surface = new Surface(
      (x, _, character, style) => {
        characters[x] = character;
        hues[x] = hueOf(colourInSlot(style & 0x1ff) ?? DEFAULT);
      },
      { left: 0, top: 0, width: 8, height: 1 },
    );
    const blank = new Uint8Array(4);
    drawCells(
      surface,
      { rule, zoom: SQUARES, grid, states, ground, ages: blank, overlays: blank },
      display,
    );
    return { text: characters.join(''), hues };
  }

  test.each([true, false])(
    'the ground colours the rest of a cell (24-bit colour: %s)',
    (hasRgb) => {
      const { text, hues } = draw({ theme, hasColour: true, hasRgb, characterSet: 'unicode' });
      expect(text).toBe('G   G   ');
      expect([1, 3, 5, 7].map((x) => hues[x])).toEqual(['green', 'green', 'none', 'none']);
    },
  );

  test('without colour, it shows as its symbol', () => {
    expect(draw({ theme: MONO, hasColour: false, characterSet: 'ascii' }).text).toBe('Gg gG   ');
  });
});
