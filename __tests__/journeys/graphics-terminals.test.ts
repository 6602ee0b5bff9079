// What automatic graphics make of each terminal. A terminal here answers only what it is asked.
import { insideBorder, layoutOf } from '../../src/render/text/layout';
import { ImageJourney, named } from '../support/image-terminal';

const QUESTIONS = {
  name: '\x1b[>q',
  kitty: '\x1b_Gi=31,',
  character: '\x1b[16t',
  window: '\x1b[14t',
  sixelArea: '\x1b[?2;1;0S',
  pixelMouse: '\x1b[?1016$p',
  attributes: '\x1b[c',
};
type Replies = Partial<Record<keyof typeof QUESTIONS, string>>;

const KITTY_OK = '\x1b_Gi=31;OK\x1b\\';
const HAS_PIXEL_MOUSE = '\x1b[?1016;2$y';
/** Every size is for a screen of 80x24. These are for characters of 8x16 pixels. */
const SIZES = { character: '\x1b[6;16;8t', window: '\x1b[4;384;640t' };

const TMUX_3_3 = { name: named('tmux 3.3a'), attributes: '\x1b[?1;2c' };
const TMUX_3_6 = { ...SIZES, name: named('tmux 3.6'), attributes: '\x1b[?1;2;4c' };
const ZELLIJ = { ...SIZES, name: named('Zellij(4301)'), attributes: '\x1b[?62;4c' };
const SCREEN = { attributes: '\x1b[?1;2c' };
const KITTY = {
  ...SIZES,
  name: named('kitty(0.26.5)'),
  kitty: KITTY_OK,
  pixelMouse: HAS_PIXEL_MOUSE,
  attributes: '\x1b[?62;c',
};
/** Characters of 14x34 pixels, in a window whose frame is told in points. */
const ITERM2 = {
  name: named('iTerm2 3.6.10'),
  kitty: KITTY_OK,
  window: '\x1b[4;458;585t',
  sixelArea: '\x1b[?2;0;1120;816S',
  pixelMouse: HAS_PIXEL_MOUSE,
  attributes: '\x1b[?62;4c',
};
/** Characters of 7.2x17.6 pixels. */
const XTERM_JS = {
  name: named('xterm.js(6.0.0)'),
  character: '\x1b[6;18;7t',
  window: '\x1b[4;422;576t',
  sixelArea: '\x1b[?2;0;576;422S',
  pixelMouse: HAS_PIXEL_MOUSE,
  attributes: '\x1b[?62;4;9;22c',
};

/** Answers the questions in the order in which they come, a byte at a time, until there are no more. */
async function converse(journey: ImageJourney, replies: Replies, from = 0) {
  for (let [heard, rounds] = [from, 0]; heard < (await journey.wait(200)).sent.length; rounds++) {
    expect(rounds).toBeLessThan(6);
    const text = journey.sent.slice(heard);
    heard = journey.sent.length;
    const answers = Object.entries(QUESTIONS)
      .filter(([, question]) => text.includes(question))
      .sort(([, a], [, b]) => text.indexOf(a) - text.indexOf(b))
      .map(([topic]) => replies[topic as keyof Replies] ?? '');
    for (const byte of answers.join('')) journey.dashboard.receive(byte);
  }
  return journey;
}

const startIn = async (replies: Replies, start = {}) =>
  converse(await ImageJourney.startWith(null, start), replies);

async function expectText(journey: ImageJourney) {
  expect(await journey.screen()).toMatch(/[▀▄█]/);
  for (const code of ['\x1b_Ga=T', '\x1bP', '\x1b[?1016h'])
    expect(journey.sent).not.toContain(code);
}

it.each([
  ['tmux 3.3', TMUX_3_3],
  ['tmux 3.6', TMUX_3_6],
  ['zellij', ZELLIJ],
  ['screen', SCREEN],
])("draws text in %s over SSH, and never sends kitty's query", async (_, replies) => {
  const journey = await startIn(replies);
  await expectText(journey);
  expect(journey.sent).not.toContain('\x1b_');
  await expectText(await converse(await journey.run('graphics sixel'), replies));
});

it.each([{ TMUX: '/tmp/tmux-1000/default,7,0' }, { STY: '7.pts-0.host' }, { ZELLIJ: '0' }])(
  'asks nothing, and says why, with %j',
  async (env) => {
    const journey = await startIn(KITTY, { env });
    await expectText(journey);
    expect(journey.sent).not.toContain(QUESTIONS.attributes);
    expect(await journey.run('graphics auto').screen()).toContain('text inside tmux');
  },
);

it('obeys --graphics in a multiplexer, with the size that it tells', async () => {
  const replies = { ...TMUX_3_6, character: '\x1b[6;20;10t', window: '\x1b[4;480;800t' };
  const journey = await startIn(replies, { graphics: 'sixel', env: { TMUX: 'yes' } });
  expect(journey.controller.viewport.characterSize).toEqual({ width: 10, height: 20 });
  expect(journey.sent).toContain('\x1bP');
  expect(journey.sent).not.toContain('\x1b_');
});

it.each([
  ['kitty', KITTY, 'kitty', [8, 16], true],
  ['iTerm2', ITERM2, 'kitty', [14, 34], false],
  ["iTerm2 without kitty's protocol", { ...ITERM2, kitty: '' }, 'sixel', [14, 34], false],
  ['xterm.js with characters of whole pixels', { ...XTERM_JS, ...SIZES }, 'sixel', [8, 16], true],
  ['a nameless sixel terminal', { ...SIZES, attributes: '\x1b[?61;4;6c' }, 'sixel', [8, 16], false],
  ['a window with padding', { ...KITTY, window: '\x1b[4;390;650t' }, 'kitty', [8, 16], false],
])('draws pixels in %s', async (_, replies, protocol, [width, height], hasPixelMouse) => {
  const { dashboard, controller, sent } = await startIn(replies);
  expect(dashboard.graphics.protocol).toBe(protocol);
  expect(controller.viewport.characterSize).toEqual({ width, height });
  expect(sent.includes('\x1b[?1016h')).toBe(hasPixelMouse);
});

it('covers the board in iTerm2 with strips that each have their own placement and size', async () => {
  // A step takes the offer of the tour off the board.
  const { sent, host } = await converse(await ImageJourney.startWith(null).press('s'), ITERM2);
  const pane = insideBorder(layoutOf(host.size).board);
  const placements = new Map<string, Record<string, number>>();
  // eslint-disable-next-line no-control-regex
  for (const [, row, column, text] of sent.matchAll(/\x1b\[(\d+);(\d+)H\x1b_G(a=T[^;]*)/g)) {
    const { p, c, r } = Object.fromEntries(text.split(',').map((pair) => pair.split('=')));
    placements.set(p, { top: Number(row) - 1, left: Number(column) - 1, c: +c, r: +r });
  }
  const rows = [...placements.values()]
    .filter(({ left, c }) => left === pane.left && c === pane.width)
    .flatMap(({ top, r }) => Array.from({ length: r }, (_, n) => top + n));
  expect(rows).toEqual(Array.from({ length: pane.height }, (_, n) => pane.top + n));
});

it.each([
  ['as it is', XTERM_JS],
  ['before it gave its name', { ...XTERM_JS, name: '' }],
  ["with kitty's protocol", { ...XTERM_JS, kitty: KITTY_OK }],
  ['without its image addon', { name: XTERM_JS.name, attributes: '\x1b[?1;2c' }],
])('draws text in xterm.js %s, where characters are not whole pixels', async (_, replies) => {
  const journey = await startIn(replies);
  await expectText(journey);
  await expectText(await journey.run('graphics sixel').wait(200));
});

it('follows a change of font in xterm.js, to pixels and back to text', async () => {
  const journey = await startIn(XTERM_JS);
  const protocolWith = async (replies: Replies) => {
    const from = journey.sent.length;
    journey.dashboard.refresh();
    return (await converse(journey, replies, from)).dashboard.graphics.protocol;
  };
  expect(await protocolWith({ ...XTERM_JS, ...SIZES })).toBe('sixel');
  expect(await protocolWith(XTERM_JS)).toBeNull();
});
