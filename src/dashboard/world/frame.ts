import type { Explanation } from '../../analysis/explain';
import type { SampleGrid } from '../../core/cells/cells';
import type { Point, Rect } from '../../core/geometry';
import { NO_NOTES, type Notes } from '../../core/pattern';
import type { World } from '../../core/universe';
import type { MistakeKind } from '../../grading/mistakes/hints';
import type { CellLabels } from '../../render/cell-labels';
import type { TrailData } from '../../render/phase';
import type { PlotData } from '../../render/plot';
import { LIFE } from '../../rules/registry';
import type { Attempt } from './attempt';
import type { BirthsAndDeaths } from './statistics/births-and-deaths';
import type { RepeatStatus } from './statistics/repeat-watcher';

/** The part of the world that the dashboard wants in its frames. */
export interface ViewRequest {
  readonly grid: SampleGrid;
  /** Asks for `Frame.shades`, which images can show and text cannot. */
  readonly isShaded?: boolean;
  /** The top-left corner of the paste that follows the cursor. */
  readonly pasteAt: Point | null;
  /** The cell whose next state should be explained. */
  readonly explainAt: Point | null;
  readonly selection?: Rect;
  /** Asks for `Frame.labels` with each cell's count of neighbours in this state. */
  readonly counted?: number;
  /** Asks for `Frame.labels` on the cells that a program with this mistake would get wrong. */
  readonly mistake?: MistakeKind;
}

export interface MistakeReport {
  readonly kind: MistakeKind;
  /** Why the mistake goes wrong or, if `wrongCount` is null, why it cannot be shown. */
  readonly text: string;
  readonly wrongCount: number | null;
}

/** A run to a chosen generation that is under way. */
export interface Jump {
  readonly from: bigint;
  readonly to: bigint;
}

/** A summary of the world at one moment. Widgets and commands know the world only through it. */
export interface Frame {
  readonly world: World;
  readonly notes: Notes;
  /** The file that the world was opened from or last saved to. */
  readonly file: string | null;
  /** The world has been edited since it was opened or saved. */
  readonly isUnsaved: boolean;
  /** How many worlds with unsaved edits have been replaced or rewound, and are not in view. */
  readonly worldsSetAside: number;
  /** The cells depend on the random seed. */
  readonly isRandom: boolean;
  /** Goes up whenever the cells, the generation or the notes change. */
  readonly revision: number;
  readonly generation: bigint;
  readonly population: bigint;
  /** The population of each of the rule's species. */
  readonly counts: readonly bigint[];
  readonly bounds: Rect | null;
  /** The bounding box of all non-empty cells, even those that the population leaves out. */
  readonly extent: Rect | null;
  /** The births and deaths of the last step, if they were counted. */
  readonly birthsAndDeaths: BirthsAndDeaths | null;
  readonly repeatStatus: RepeatStatus | null;
  readonly plot: PlotData;
  /** The recent counts of each species, which the phase plot draws. */
  readonly trail: TrailData;
  /** The generations at which a parameter or a model's rules were changed. */
  readonly ruleChanges: readonly bigint[];
  readonly jump: Jump | null;
  /** The attempt at a puzzle, if the world is one. */
  readonly attempt: Attempt | null;
  /** Advice to the user on how to make a jump quicker. */
  readonly speedHint?: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly hasClipboard: boolean;
  /** A paste is following the cursor. */
  readonly isPasting: boolean;
  /** The paste's rectangle relative to the cursor, and how many generations it has been advanced. */
  readonly paste: { readonly frame: Rect; readonly age: bigint; readonly revision: number } | null;
  /** The view that the fields below were made for, which may lag behind the dashboard's own. */
  readonly view: ViewRequest;
  /** A state for each dot of the view's sample grid. When zoomed out, a dot covers many cells. */
  readonly dots: Uint8Array;
  /** How full each dot is, if the view is shaded and a dot covers many cells. */
  readonly shades: Uint8Array | null;
  /** The state of the ground in each dot, if the rule has ground. */
  readonly groundDots: Uint8Array | null;
  /** The paste's cells, sampled on the same grid as `dots`. */
  readonly pasteDots: Uint8Array | null;
  readonly explanation: Explanation | null;
  readonly labels: CellLabels | null;
  readonly mistake: MistakeReport | null;
  /** The population of the view's selection. */
  readonly selectedPopulation: bigint | null;
}

/** The world before anything has been opened. */
export const EMPTY_FRAME: Frame = {
  world: { rule: LIFE, board: null, seed: 0 },
  notes: NO_NOTES,
  file: null,
  isUnsaved: false,
  worldsSetAside: 0,
  isRandom: false,
  revision: 1,
  generation: 0n,
  population: 0n,
  counts: [],
  bounds: null,
  extent: null,
  birthsAndDeaths: null,
  repeatStatus: null,
  plot: { start: 0n, end: 0n, bucketBits: 0n, buckets: [], hasGaps: false },
  trail: { series: [], follows: new Uint8Array(0) },
  ruleChanges: [],
  jump: null,
  attempt: null,
  canUndo: false,
  canRedo: false,
  hasClipboard: false,
  isPasting: false,
  paste: null,
  view: { grid: { x: 0n, y: 0n, scale: 0, width: 0, height: 0 }, pasteAt: null, explainAt: null },
  dots: new Uint8Array(0),
  shades: null,
  groundDots: null,
  pasteDots: null,
  explanation: null,
  labels: null,
  mistake: null,
  selectedPopulation: null,
};
