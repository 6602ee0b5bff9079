// Every number on which `lifeboard check` depends, with its reason. They are here because both the
// reader of printed grids (formats/printed) and the checker (grading/check.ts) use them.
//
// The command finds grids in a transcript, the text that someone's Life program printed, and checks
// each step between them. The terms used below are:
// - style: one way in which a line may hold a row of cells (see formats/printed/style.ts);
// - glyph: one visible character (see formats/printed/glyphs.ts);
// - reading, or interpretation: one way to read the whole text as grids (see grading/transcripts);
// - mistake: a known bug that the checker can simulate (see grading/mistakes);
// - suspect: a run of grids that a correct program does not reproduce;
// - lead: a mistake that is tried as the first of a pair (see grading/mistakes/diagnosis.ts).
import { MEGABYTE } from './limits';

export const CHECK = {
  // Evidence. Agreement is Cohen's kappa between the printed cells and the right ones: 1 if they are
  // the same, and about 0 if they agree only by chance.

  /** A misreading of the text rarely agrees this well, so a guess that does is trusted. */
  convincingAgreement: 0.6,
  /** Unrelated boards rarely agree this well, so a grid that does was meant as a step. */
  relatedAgreement: 0.2,
  /** Large grids of noise agree less than this, and no known mistake would fit them. */
  noiseAgreement: 0.02,
  /** A reading with this share of the rows is complete, since a few headings may look like rows. */
  completeShare: 0.97,
  /** A reading of little more than half of the rows, or of their labels, may be a coincidence. */
  leastShare: 0.55,

  // What rows and grids look like.

  /** Livestock has four states, and more symbols than that have too many meanings to try. */
  symbolsGuessed: 4,
  /** A model has at most 16 states. With more symbols allowed, any sentence could pass for a row. */
  symbolsInColumns: 16,
  /** A cell takes at most this many characters, as it does between tab stops. */
  widestCell: 8,
  /** A row has at most this many distinct characters of frame and separators; a sentence has more. */
  decorations: 7,
  /** Up to this many digits or signs may be a number in a sentence, and not a row. */
  longestNumber: 4,
  /** Letters beside words are cells only if they form this many different rows. */
  rowsOfLetters: 5,
  /** A column holds cells if this share of its lines do. The rest may be rulers, such as -----. */
  columnShare: 0.7,
  /** Rulers and blank lines add at most this many rows above or below a grid. */
  rulerRows: 3,
  /** A style that reads less than this share of another's lines is reading its decoration. */
  rivalShare: 0.75,
  /** This many headings may look like rows, and must not outweigh a tiny pattern. */
  strayLines: 2,
  /** A style that reads less than this share of the lines that look like rows has missed the grids. */
  styleShare: 0.25,

  // Limits on time and memory.

  /** A program in an endless loop prints without limit, so only this much is read. */
  transcriptBytes: 16 * MEGABYTE,
  transcriptLines: 250_000,
  /** A grid of 2048x2048, which is far beyond what a terminal shows. */
  cellsPerGrid: 2 ** 22,
  /** A program prints in one style throughout, so styles are compared on the first lines alone. */
  linesCompared: 3000,
  /** This many distinct lines, or characters, are enough to propose a style. */
  linesSampled: 60,
  charactersSampled: 2 ** 14,
  /** Rows are the commonest lines, and cells the commonest characters, so few of each are tried. */
  lengthsTried: 3,
  glyphsTried: 5,
  /** A list that is still open after this many lines is not one wrapped row. */
  wrappedLines: 100,
  /** Grids with nothing between them are tried at each height up to that of a very tall terminal. */
  tallestGuessed: 200,
  /** More rows than two ordinary screens may be several grids, however wide they are. */
  tallestSingle: 48,
  /** A screenful of the text above a grid is enough to say what the grid is. */
  headingCharacters: 2000,
  /** Readings are tried likeliest first, so those beyond these limits are the least likely. */
  interpretationsTried: 400,
  cellsTried: 2 ** 25,
  /** Generations that were not printed are computed, for about a tenth of a second at most. */
  cellsInSkippedGenerations: 2 ** 21,
  /** Agreement hardly changes after the first few steps. */
  stepsCompared: 3,
  /**
   * Working out which of Livestock's farmers moved where may take exponential time, so it is cut
   * off.
   */
  matchingsPerStep: 200,
  /** Hundreds of mistakes are simulated on each suspect, so only the likeliest are diagnosed. */
  suspectsDiagnosed: 40,
  /** There are thousands of pairs of mistakes, so they are tried only on grids up to this size. */
  cellsForPairs: 2 ** 14,
  /** This many of the commonest mistakes, and of the closest, are tried as half of a pair. */
  leadsPerGroup: 6,
  /** The closest mistakes are found on this many cells, so that large grids cost no more. */
  cellsForLeads: 2 ** 10,
} as const;
