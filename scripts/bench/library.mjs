import { grouped, printTable, verdict } from './lib/report.mjs';
import { importSource } from './lib/source.mjs';

const [ROUNDS, GAMES_A_ROUND] = [5, 20_000];
const MIN_RATE = 1000;
/** Memory counts as flat if it ends within this ratio of what it was after the first round. */
const MAX_GROWTH = 1.25;

export default function library() {
  const { Game } = importSource('src/index');
  const glider = new Game({ pattern: 'glider' });
  const sideways = [0, 1, 2, 3].map((phase) => glider.clone().run(phase).transform('flip-across'));

  /** Two gliders at right angles, in each of 4 phases and 15 lanes. Most of them collide. */
  function collide(trial) {
    const game = new Game({ text: '.O.\n..O\nOOO' });
    game.paste(sideways[trial % 4], 12, (Math.floor(trial / 4) % 15) - 7);
    return game.run(256).census();
  }

  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    for (let trial = 0; trial < GAMES_A_ROUND; trial++) collide(trial);
    const rate = (1000 * GAMES_A_ROUND) / (performance.now() - start);
    return { rate, megabytes: process.memoryUsage.rss() / 2 ** 20 };
  });
  const slowest = Math.min(...rounds.map(({ rate }) => rate));
  const [first, last] = [rounds[0].megabytes, rounds.at(-1).megabytes];
  printTable('Making a game of two gliders, running it 256 generations and taking its census', [
    {
      Measure: 'Games a second, in the slowest round',
      Figure: grouped(Math.round(slowest)),
      Target: `${grouped(MIN_RATE)}: ${verdict('small games', slowest >= MIN_RATE)}`,
    },
    {
      Measure: `Memory after ${grouped(GAMES_A_ROUND)} and ${grouped(ROUNDS * GAMES_A_ROUND)} games`,
      Figure: `${Math.round(first)} MB, ${Math.round(last)} MB`,
      Target: `flat: ${verdict('memory of small games', last <= MAX_GROWTH * first)}`,
    },
  ]);
}
