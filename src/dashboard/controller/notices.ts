// Notices explain a world that has stopped being interesting, and say what to try next. Unlike a
// message, which the next key dismisses, a notice stays in the status line for as long as it holds.
import { formatCount } from '../../core/numbers';
import { speciesOf } from '../../core/rule';
import type { Frame } from '../world/frame';
import type { Controller } from './controller';

/** A few cells always stay free, because the farmers keep walking in and out of them. */
const FULL_SHARE = 0.95;
/** The farmers end up with about three fifths of the land, and the sheep with the rest. */
const LEAST_FARMER_SHARE = 1 / 3;
/** The cells that the Random command scattered have died out when at most this share is left. */
const SURVIVING_SHARE = 0.2;

/** Whether the board of a game such as Livestock is full, so that almost nothing can change. */
export function hasFarmersFilledLand({ world, population, counts, generation }: Frame): boolean {
  const { rule, board } = world;
  const farmers = speciesOf(rule).findIndex(({ plural }) => plural === 'farmers');
  if (!board || farmers < 0 || generation === 0n) return false;
  const area = board.width * board.height;
  return population >= FULL_SHARE * area && counts[farmers] >= LEAST_FARMER_SHARE * area;
}

export class Notices {
  /** The cells that Random last added, and the frame just after, until the world is next changed. */
  private scattered: { readonly count: bigint; readonly frame: Frame } | null = null;

  private hadNotice = false;

  constructor(private readonly controller: Controller) {}

  get current(): string | undefined {
    if (hasFarmersFilledLand(this.controller.frame))
      return 'The farmers have filled the land. U offers Pasture; Ctrl-N starts afresh';
    return this.scatterNotice;
  }

  noteScatter(count: bigint): void {
    this.scattered = count > 0n ? { count, frame: this.controller.frame } : null;
  }

  onFrame(previous: Frame): void {
    const { revision, generation, world } = this.controller.frame;
    const isEdited = revision !== previous.revision && generation <= previous.generation;
    if (isEdited || world.rule.name !== previous.world.rule.name) this.scattered = null;
    // A message from before the run would otherwise hide a new notice until the next key.
    const { controller } = this;
    const hasNotice = this.current !== undefined;
    if (hasNotice && !this.hadNotice && controller.message?.tone === 'note')
      controller.message = null;
    this.hadNotice = hasNotice;
  }

  private get scatterNotice(): string | undefined {
    const { population, generation } = this.controller.frame;
    if (!this.scattered || generation <= this.scattered.frame.generation) return undefined;
    const { count, frame: start } = this.scattered;
    const survivors = population - (start.population - count);
    if (survivors > SURVIVING_SHARE * Number(count)) return undefined;
    const extent = population === 0n ? 'died out' : 'all but died out';
    return `Random's ${formatCount(count, 'cell')} ${extent}, too far apart. :soup makes a dense start`;
  }
}
