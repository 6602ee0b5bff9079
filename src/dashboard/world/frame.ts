import type { Explanation } from '../../analysis/explain';
import type { SampleGrid } from '../../core/cells/cells';
import type { Point, Rect } from '../../core/geometry';
import { NO_NOTES, type Notes } from '../../core/pattern';
import type { World } from '../../core/universe';
import type { TrailData } from '../../render/phase';
import type { PlotData } from '../../render/plot';
import { LIFE } from '../../rules/registry';
import type { BirthsAndDeaths } from './statistics/births-and-deaths';
import type { RepeatStatus } from './statistics/repeat-watcher';

/** What the dashboard wants to see. */
export interface ViewRequest {
  readonly lens: SampleGrid;
  /** Pixels can show how full a dot is, and text cannot. */
  readonly isShaded?: boolean;
  /** Where a carried paste has its top-left. */
  readonly pasteAt: Point | null;
  readonly explainAt: Point | null;
  readonly selection?: Rect;
}

export interface Jump {
  readonly from: bigint;
  readonly to: bigint;
}

/** The world at one moment: all that widgets draw and commands know. */
export interface Frame {
  readonly world: World;
  readonly notes: Notes;
  /** Where it was opened from, or last saved. */
  readonly file: string | null;
  /** It has been edited since. */
  readonly isUnsaved: boolean;
  /** What quitting would make of unsaved work that the tour or another game has replaced. */
  readonly setAside: 'resumed' | 'lost' | null;
  /** Chance has had a part in its cells. */
  readonly isRandom: boolean;
  /** Goes up whenever the cells, the generation or the notes change. */
  readonly revision: number;
  readonly generation: bigint;
  readonly population: bigint;
  /** A figure for each of the rule's species. */
  readonly counts: readonly bigint[];
  readonly bounds: Rect | null;
  /** Around all the cells that are not empty, even those that the population leaves out. */
  readonly extent: Rect | null;
  /** Of the last step, where that is known. */
  readonly turnover: BirthsAndDeaths | null;
  readonly fate: RepeatStatus | null;
  readonly plot: PlotData;
  readonly trail: TrailData;
  /** The generations at which a parameter or a model's rules were changed. */
  readonly ruleChanges: readonly bigint[];
  readonly jump: Jump | null;
  /** What would make a jump quicker. */
  readonly speedHint?: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly hasClipboard: boolean;
  readonly isCarrying: boolean;
  /** The paste's box, from the cursor, and the generations that it has run. */
  readonly paste: { readonly frame: Rect; readonly age: bigint; readonly revision: number } | null;
  /** The view that the rest was made for, which may lag behind the dashboard's. */
  readonly view: ViewRequest;
  /** A state for each dot of the view's lens. */
  readonly dots: Uint8Array;
  /** How full each dot is, where the view is shaded and a dot covers many cells. */
  readonly shades: Uint8Array | null;
  /** The same as `dots`, for the carried paste. */
  readonly pasteDots: Uint8Array | null;
  readonly explanation: Explanation | null;
  /** The population of the view's selection. */
  readonly selected: bigint | null;
}

/** The world before anything has been opened. */
export const EMPTY_FRAME: Frame = {
  world: { rule: LIFE, board: null, seed: 0 },
  notes: NO_NOTES,
  file: null,
  isUnsaved: false,
  setAside: null,
  isRandom: false,
  revision: 1,
  generation: 0n,
  population: 0n,
  counts: [],
  bounds: null,
  extent: null,
  turnover: null,
  fate: null,
  plot: { start: 0n, end: 0n, stretchBits: 0n, stretches: [], hasGaps: false },
  trail: { series: [], follows: new Uint8Array(0) },
  ruleChanges: [],
  jump: null,
  canUndo: false,
  canRedo: false,
  hasClipboard: false,
  isCarrying: false,
  paste: null,
  view: { lens: { x: 0n, y: 0n, scale: 0, width: 0, height: 0 }, pasteAt: null, explainAt: null },
  dots: new Uint8Array(0),
  shades: null,
  pasteDots: null,
  explanation: null,
  selected: null,
};
