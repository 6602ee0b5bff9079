// Tries the placements of a part in a world, on one thread. Most placements never touch the world,
// and contacts.ts finds those without running them. The others are run from their first contact.
// Placements that meet in the same way, such as those along a glider's lane, share one run.
import QuickLRU from 'quick-lru';
import type { Box } from '../../core/box';
import { runToCompletion, type Work } from '../../core/work';
import { asTable } from '../../engines/soups/soup-engine';
import { isParityRule } from '../../rules/b0/parity';
import { type CellList, moved } from '../objects/cell-list';
import { ContactFinder, NO_CONTACT, TOO_CLOSE } from './contacts';
import { cellsInFrame, Evolution, ShapeStore } from './evolution';
import { Judge, type JudgeSettings } from './judge';
import { type Result, UNSETTLED } from './outcome';
import { addOutcome, emptyPlacementTally, type PlacementTally } from './tally';
import type { Variant } from './variants';

/** All coordinates are relative to the top-left of the world's bounding box. */
export interface PlacerSettings extends JudgeSettings {
  readonly cells: CellList;
  readonly variants: readonly Variant[];
  /** The placements nearest to this point are kept as examples. */
  readonly middle: { readonly x: number; readonly y: number };
  /** A placement is unsettled if it is still reacting, or has yet to react, at this generation. */
  readonly generations: number;
  /** A placement has missed if it has not interacted by this generation. */
  readonly horizon: number;
}

/** One variant of the part, with the top-left of its box at each cell of an area. */
export interface PlacerJob {
  readonly variant: number;
  readonly area: Box;
}

/** A result, with the key under which it is tallied. */
interface KeyedResult {
  readonly key: string;
  readonly result: Result;
}

/**
 * A meeting is a shape of the world and a shape of the part at one offset, just before they interact.
 * Placements that lead to the same meeting differ only in the generations that they have left.
 */
interface Meeting {
  /** The longest run of it that was too short to settle. */
  unsettledAt: number;
  /** A run of this length is enough to reach `settled`. */
  settledBy: number;
  settled?: KeyedResult;
}

const withKey = (result: Result): KeyedResult => ({ key: JSON.stringify(result), result });
const STILL_REACTING = withKey(UNSETTLED);

export class Placer {
  private readonly store: ShapeStore;
  private readonly world: Evolution;
  private readonly contacts: ContactFinder;
  private readonly judge: Judge;
  private readonly meetings = new QuickLRU<string, Meeting>({ maxSize: 2 ** 15 });

  constructor(private readonly settings: PlacerSettings) {
    const { rule } = settings.world;
    const tables = (isParityRule(rule) ? rule.halves : [asTable(rule)]).map(({ table }) => table);
    this.store = new ShapeStore(tables);
    this.world = new Evolution(this.store, settings.cells);
    this.contacts = new ContactFinder(tables, this.world);
    this.judge = new Judge(settings);
  }

  tally({ variant, area }: PlacerJob): PlacementTally {
    const { variants, middle, generations, horizon } = this.settings;
    const part = new Evolution(this.store, variants[variant].cells);
    const shouldContinue = (time: number): boolean =>
      time < generations || (time < horizon && !this.store.isHalfFull);
    const tally = emptyPlacementTally();
    this.contacts.find(part, area, shouldContinue).forEach((contact, index) => {
      if (contact === TOO_CLOSE) return;
      tally.tried++;
      if (contact === NO_CONTACT) return void tally.missed++;
      const [x, y] = [area.left + (index % area.width), area.top + Math.floor(index / area.width)];
      const { key, result } =
        contact < generations ? this.resultOf(part, x, y, contact) : STILL_REACTING;
      const distance = (x - middle.x) ** 2 + (y - middle.y) ** 2;
      addOutcome(tally, key, { ...result, count: 1, examples: [{ variant, x, y, distance }] });
    });
    return tally;
  }

  private resultOf(part: Evolution, x: number, y: number, contact: number): KeyedResult {
    const { world, meetings } = this;
    const end = this.settings.generations;
    // The engine runs two generations at a time, so it may have to start one early.
    const start = contact - ((end - contact) % 2);
    const generations = end - start;
    const [worldFrame, partFrame] = [world.at(start), part.at(start)];
    const offset = [partFrame.x + x - worldFrame.x, partFrame.y + y - worldFrame.y];
    const key = [worldFrame.shape.id, partFrame.shape.id, ...offset].join();
    const meeting = meetings.get(key) ?? { unsettledAt: -1, settledBy: Infinity };
    if (meeting.settled && generations >= meeting.settledBy) return meeting.settled;
    if (generations <= meeting.unsettledAt) return STILL_REACTING;

    const { result, settledBy } = runToCompletion(
      this.judge.judge({
        cells: [...cellsInFrame(worldFrame), ...moved(cellsInFrame(partFrame), x, y)],
        generations,
        worldAlone: (delay) => world.cellsAt(end + delay),
        *partAlone(delay): Work<CellList> {
          return moved(yield* part.cellsAt(end + delay), x, y);
        },
      }),
    );
    const keyed = withKey(result);
    meetings.set(
      key,
      result.settled
        ? { ...meeting, settled: keyed, settledBy }
        : { ...meeting, unsettledAt: generations },
    );
    return keyed;
  }
}
