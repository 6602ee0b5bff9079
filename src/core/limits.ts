export const MEGABYTE = 2 ** 20;

/** Every size that Lifeboard refuses to go past. docs/command-line.md lists them for users. */
export const LIMITS = {
  fileBytes: 256 * MEGABYTE,
  twoStateBoardCells: 2 ** 28,
  manyStateBoardCells: 2 ** 26,
  /** A board whose cells have ages, numbers or ground. */
  creatureBoardCells: 2 ** 24,
  textGridCells: 2 ** 26,
  /** The most once-live cells (a History rule's envelope) that a format such as RLE will list. */
  envelopeCells: 2 ** 24,
  /** The most live cells outside a quadtree, that is, in any format but macrocell. */
  listedCells: 2 ** 30,
  /** How far apart those cells may lie, so that doubles hold their offsets exactly. */
  listedSpan: 2 ** 50,
  /** Levels of a quadtree. The tree algorithms recurse once a level, on the call stack. */
  treeLevels: 2048,
  modelBytes: 2 ** 16,
  /** In each of a model's two layers. */
  modelStates: 16,
  stateNumbers: 4,
  turnLines: 32,
  sight: 16,
  modelRules: 200,
  modelParameters: 64,
  modelMeasures: 16,
  /** YAML aliases (`*name`) in a model's file. */
  modelAliases: 100,
  ruleFileBytes: 16 * MEGABYTE,
  ruleFileLines: 250_000,
  /** The states of all a rule table's variables, added up. */
  tableVariableStates: 2 ** 21,
  /** A rule table's transitions, once its symmetries and bound variables are spelt out. */
  tableRows: 2 ** 20,
  tableRowsTimesStates: 2 ** 26,
  archiveEntries: 100_000,
  /** Combinations of parameter values in one sweep. */
  sweepCombinations: 100_000,
  sweepRuns: 1_000_000_000,
  sweepRowsInRun: 1_000_000,
  /** Combinations in a sweep's plot against time, which has a line for each. */
  sweepLinesInPlot: 50,
  defaultMemoryMegabytes: 2048,
  memoryMegabytes: 4096,
} as const;
