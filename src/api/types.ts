// The public library's argument and result types. This file is shipped without the rest of the
// source's declarations, so it may import nothing.

/** Each option overrides what `text` or `pattern` says about the same thing. */
export interface GameOptions {
  /**
   * A notation, a name, or a model's or table's file, like `B36/S23`. Life unless set. It may end
   * in Golly's suffix for a board, as the tube `B3/S23:T0,20` does.
   */
  readonly rule?: string;
  /** A model's YAML, in place of `rule`. */
  readonly model?: string;
  /** Other values for the model's parameters, like `{ hunt: 0.4 }`. */
  readonly parameters?: Readonly<Record<string, number>>;
  readonly width?: number;
  readonly height?: number;
  /** `wrap`, `dead`, `infinite`, or any other name that `--edges` takes. */
  readonly edges?: string;
  /** The cells to start from: a text grid, RLE, Life 1.05 or 1.06, or macrocell. */
  readonly text?: string;
  /** In place of `text`: a file, a name in the library, an apgcode, or `soup:` and a soup's id. */
  readonly pattern?: string;
  /** Start at random: with the rule's own mix, or with this share of the cells filled. */
  readonly random?: boolean | number;
  /** The seed for a random start and for a model's random events. It is chosen at random unless set. */
  readonly seed?: number;
  /** The engine's memory limit, in megabytes. */
  readonly memory?: number;
}

/** North is up. */
export type Direction = 'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW';

/** Where one object is. Only a spaceship has a direction, a lane and a timing. */
export interface Place {
  /** The top-left of the object's bounding box. */
  x: number;
  y: number;
  direction?: Direction;
  /** Ships of one kind and direction fly along the same path if their lanes are equal. */
  lane?: number;
  /** The generation at which the ship passes column 0, or row 0 if it flies north or south. */
  timing?: number;
}

/** How many there are of one kind of object. */
export interface ObjectCount {
  name: string | null;
  apgcode: string;
  count: number;
  /** For a spaceship, how many fly each way. */
  directions?: Partial<Record<Direction, number>>;
  /** Given if `places` was asked for. */
  places?: Place[];
}

/** What `lifeboard census --json` prints. */
export interface Census {
  generation: string;
  /** Sorted with the most common object first. */
  objects: ObjectCount[];
  /** How many live cells are in no periodic object. */
  unsettled: number;
  /** The search reached its effort limit, so the unsettled cells may hold more objects. */
  incomplete?: boolean;
}

/** What `lifeboard identify --json` prints. A field is left out where it does not apply. */
export interface Identity {
  kind: 'still-life' | 'oscillator' | 'spaceship' | 'dies' | 'stabilises' | 'grows' | 'unknown';
  /** The generation at which that behaviour begins or, for `unknown`, at which the search stopped. */
  generation: string;
  period?: number;
  /** How far a spaceship moves in a period. */
  dx?: number;
  dy?: number;
  /** A spaceship's direction, like `{ SE: 1 }`. */
  directions?: Partial<Record<Direction, number>>;
  /** Where a single object is at `generation`, if `places` was asked for. */
  places?: Place[];
  /** The speed of a spaceship or a puffer, like `c/4`. */
  speed?: string;
  name?: string;
  apgcode?: string;
  /** The generations until the pattern reappears, possibly rotated or reflected. */
  mod?: number;
  /** How many cells change in a generation, on average. */
  heat?: number;
  minPopulation?: number;
  maxPopulation?: number;
  /** The rotor's share of an oscillator's cells. */
  volatility?: number;
  /** How many of an oscillator's cells change (the rotor), and how many stay alive (the stator). */
  rotor?: number;
  stator?: number;
  /** Catagolue's name for the pattern's symmetry, like `D8_1`. */
  symmetry?: string;
  /** The range of rules in which the pattern behaves the same. */
  minRule?: string;
  maxRule?: string;
  minIsotropicRule?: string;
  maxIsotropicRule?: string;
  /** What a gun or puffer makes in each period. */
  emits?: ObjectCount[];
  /** The objects that the pattern ends up as, if there are several. */
  objects?: ObjectCount[];
  /** A census reached its effort limit, so `objects` or `emits` may be missing some. */
  incomplete?: boolean;
  /** The seed, if random events may have affected the result. */
  seed?: string;
}

export type Transform = 'rotate-left' | 'rotate-right' | 'flip-across' | 'flip-over';
