import type { CellState, Rule } from '../../src/core/rule';
import { Screen } from '../../src/dashboard/ui/terminal/screen';
import { BLACK, channelsOf, contrast, DEFAULT, isRgb, WHITE } from '../../src/render/colour';
import { ageColours, colourOf, pictureColours } from '../../src/render/state-colours';
import { capabilitiesOf } from '../../src/render/text/display-style';
import { style } from '../../src/render/text/surface';
import { themeNamed, THEMES } from '../../src/render/themes';

// Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const VISIONS = {
  protanopia: [
    0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998,
  ],
  deuteranopia: [
    0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881,
  ],
};
/** Linear RGB to XYZ, as shares of white. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (m: number[], v: number[]) =>
  [0, 3, 6].map((n) => m[n] * v[0] + m[n + 1] * v[1] + m[n + 2] * v[2]);

function labAsSeen(rgb: number, vision: number[]) {
  const linear = channelsOf(rgb).map((channel) => (channel / 255) ** 2.2);
  const seen = times(vision, linear).map((light) => Math.min(1, Math.max(0, light)));
  const [x, y, z] = times(TO_XYZ, seen).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The least CIE76 difference between two of the colours. About 2 can just be noticed. */
function leastDifference(colours: readonly number[], vision: number[]) {
  const labs = colours.map((rgb) => labAsSeen(rgb, vision));
  return Math.min(
    ...labs.flatMap((a, n) =>
      labs.slice(0, n).map((b) => Math.hypot(...a.map((v, k) => v - b[k]))),
    ),
  );
}

function ruleWith(...colours: (string | undefined)[]): Rule {
  const state = (role: CellState['role'], colour?: string) => ({
    name: '',
    plural: '',
    symbol: '',
    share: 0,
    role,
    colour,
  });
  const states = [state('empty'), ...colours.map((colour) => state('species', colour))];
  return { family: '', name: '', neighbours: 0, states };
}

function sentFor(colours: number[], env: Record<string, string>) {
  const size = { width: colours.length, height: 1 };
  const screen = new Screen(size, capabilitiesOf(env, false));
  screen.addWidget(
    () => ({ left: 0, top: 0, ...size }),
    (surface) => colours.forEach((colour, x) => surface.put(x, 0, 'x', style(colour))),
  );
  const sent = screen.frame();
  screen.close();
  return sent;
}

describe('themes', () => {
  it.each(Object.entries(VISIONS))('keep species apart under %s', (_, vision) => {
    expect(leastDifference([0x5faf5f, 0xd7875f], vision)).toBeLessThan(20);
    for (const name of ['classic', 'colour-blind', 'light']) {
      expect(leastDifference(themeNamed(name).species.slice(0, 3), vision)).toBeGreaterThan(30);
      expect(leastDifference(themeNamed(name).species, vision)).toBeGreaterThan(10);
    }
  });

  it.each([
    ['classic', 3],
    ['ember', 2],
    ['light', 2],
    ['colour-blind', 2],
  ])('keep live cells clear of the selection in %s, by %d to 1', (name, least) => {
    const { ages, selection, background } = themeNamed(name);
    for (const colour of ages) expect(contrast(colour, selection)).toBeGreaterThan(least);
    expect(contrast(selection, background)).toBeGreaterThan(1.3);
  });

  it.each(['classic', 'light', 'colour-blind'])(
    'show sheep and newborn cells on white in %s, by 3 to 1',
    (name) => {
      const theme = themeNamed(name);
      const whiteSheep = ruleWith('white');
      const sheep = [theme.species[0], colourOf(whiteSheep, whiteSheep.states[1], theme)];
      for (const colour of [...sheep, ...ageColours(theme)])
        expect(contrast(colour, WHITE)).toBeGreaterThanOrEqual(3);
    },
  );

  it('have a colour for each of fifteen species, unless they have only eight', () => {
    const rule = ruleWith(...Array(15).fill(undefined));
    for (const theme of THEMES.filter(({ name }) => name !== 'basic'))
      expect(new Set(pictureColours(rule, theme)).size).toBe(16);
  });

  it('use the colour that a state asks for, as far as it can be seen', () => {
    const rule = ruleWith('#3080c0', 'white', 'Black');
    const shown = (name: string) =>
      rule.states.slice(1).map((state) => colourOf(rule, state, themeNamed(name)));
    expect(shown('ember').slice(0, 2)).toEqual([0x3080c0, WHITE]);
    for (const colour of [...shown('light'), ...shown('classic')])
      expect(contrast(colour, WHITE)).toBeGreaterThan(1.9);
    for (const colour of [...shown('ember'), ...shown('classic')])
      expect(contrast(colour, BLACK)).toBeGreaterThan(1.9);
    expect(shown('basic').some(isRgb)).toBe(false);
    expect(shown('mono')).toEqual([DEFAULT, DEFAULT, DEFAULT]);
  });
});

describe('the screen', () => {
  it.each([{ COLORTERM: 'truecolor' }, { WT_SESSION: 'a' }, { TERM: 'xterm-kitty' }])(
    'sends RGB under %j',
    (env) => {
      expect(sentFor([0x123456], env as Record<string, string>)).toContain('\x1b[38;2;18;52;86mx');
    },
  );

  it('sends the nearest of 256 colours elsewhere', () => {
    const sent = sentFor([0xfe8802, 0x767677], { TERM: 'xterm-256color' });
    expect(sent).toContain('[38;5;208mx');
    expect(sent).toContain('[38;5;243mx');
  });

  it('goes on drawing after more colours than its buffer can number', () => {
    const sent = sentFor(
      Array.from({ length: 600 }, (_, n) => n),
      { COLORTERM: '24bit' },
    );
    expect(sent.match(/x/g)).toHaveLength(600);
    expect(sent).not.toMatch(/38;5|NaN|undefined/);
  });
});
