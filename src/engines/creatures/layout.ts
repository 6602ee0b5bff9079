// The layout of a compiled model, which compile.ts writes and the kernel reads. This file is part of
// both. A compiled model is made of records of 32-bit words, and each enum with a `Size` names one
// record's words.
// A set of states is a word with a bit for each state. A list is two words: the address of its first
// record, and the address after its last.
//
// rules/model/model.ts defines a model's rules, turns, creatures and wanderers. A cell has two layers:
// the upper one, where creatures live, and the ground, whose blank state is called bare. The states
// of the ground are numbered after all the others. A cell's "numbers" are named values such as
// energy, and a "draw" is a random 32-bit number.

/** Marks a word that could hold a state or a number's index, but holds none. */
export const NONE = -1;

export enum Header {
  Rules,
  RulesEnd,
  /** The address of a `State` record for each state. */
  States,
  /** The address of an `Offset` record for each cell in sight, nearest first. */
  Offsets,
  NeighbourCount,
  /** The first state of the ground, or NONE. */
  Bare,
  // These four are sets of states.
  Creatures,
  Wanderers,
  /** The states that some creature moves onto with `anywhere`. */
  Destinations,
  /** The states whose cells do not grow older. */
  Ageless,
  HasNumbers,
  Size,
}

export enum State {
  Turn,
  TurnEnd,
  /** A list of `Range` records, with the starting values of the state's numbers. */
  Numbers,
  NumbersEnd,
  Size,
}

export enum Range {
  Least,
  Count,
  Size,
}

export enum Offset {
  X,
  Y,
  Distance,
  Size,
}

/** A rule, or a line of a turn. */
export enum Line {
  Tests,
  TestsEnd,
  /** The state that `per` counts, or NONE if the chance is drawn only once. */
  Per,
  /** The address of the least draw that succeeds in one try, followed by those for more tries. */
  Thresholds,
  To,
  // Only a rule has these.
  From,
  /** Which of the cell's random numbers the rule uses. */
  Draw,
  LeastAge,
  MostAge,
  // Only a line of a turn has these. The first three are sets of states.
  Onto,
  Toward,
  Away,
  Sight,
  Anywhere,
  Ground,
  Changes,
  ChangesEnd,
  Breed,
  Split,
  Size,
}

export enum Breed {
  Never,
  Nearby,
  Behind,
}

/** The number becomes `Factor` times its old value, plus `Amount`. */
export enum Change {
  Number,
  Factor,
  Amount,
  Size,
}

export enum Test {
  Kind,
  Subject,
  Value,
  /** For a comparison, the `Order`s of the subject and the value that pass. */
  Accepts,
  Size,
}

export enum Order {
  Less = 1,
  Equal = 2,
  Greater = 4,
}

export enum TestKind {
  /** The subject is the state to count. */
  Count,
  Age,
  /** The subject is the number's index. */
  Number,
  /**
   * Tests the share of occupied neighbours that have the cell's own state. The value is the address
   * of a table, in which bit `alike` of word `occupied` is set if those two counts pass.
   */
  Alike,
  /** The subject is the neighbour's place in the 3x3 square, and the value is a set of states. */
  Neighbour,
  /** The value is a set of states, here and for `Ate`. */
  On,
  /** A move onto an empty cell counts as eating it, so that `moved` is this test with every state. */
  Ate,
}

/** The arrays that hold one generation, in order. Each value is the bytes per cell that come before it. */
export enum Plane {
  States = 0,
  Ages = 1,
  Ground = 3,
  GroundAges = 4,
  /** Four 16-bit numbers for each cell. */
  Numbers = 6,
  End = 14,
}

/** The kernel follows dead and plainly wrapped edges itself, and asks the host about any others. */
export enum Topology {
  Dead,
  Wrap,
  Other,
}
