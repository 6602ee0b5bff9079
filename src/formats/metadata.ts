// Collects what a pattern file says about its cells: name, comments, rule, board, position and so
// on. Every reader fills in a PatternMetadata, and then calls `pattern()` to get its result.
import { type Board, checkBoard, type Edges, parseEdges, visibleArea } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { cropped } from '../core/cells/operations';
import { InputError, LimitError, withErrorContext } from '../core/errors';
import {
  centreOf,
  difference,
  ORIGIN,
  parseSize,
  type Point,
  type Rect,
  rectOf,
  type Size,
} from '../core/geometry';
import { formatCount, formatThousands } from '../core/numbers';
import type { Pattern } from '../core/pattern';
import { hasMarks, type Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { LIFE, parseRule, parseRuleText } from '../rules/registry';
import { experimentOf } from '../rules/model/experiment';
import { convertCellsToRule } from '../rules/setup';
import { nameInFiles, splitSuffix } from '../rules/suffix';
import type { RuleFinder } from './bundled-rules';
import type { LineScanner } from './line-scanner';
import { decodeRuleTextLine, isRuleTextLine } from './rule-text';

export const MAX_COMMENTS = 100_000;
const MAX_DIGITS = 10_000;

export function parseBigInt(text: string): bigint {
  if (text.length > MAX_DIGITS) {
    throw new LimitError(`a number is past the limit of ${formatThousands(MAX_DIGITS)} digits`);
  }
  if (/^[+-]?\d+$/.test(text)) return BigInt(text);
  throw new InputError(`"${text.slice(0, 40)}" is not a whole number`);
}

export function parsePoint(text: string): Point {
  const parts = text.trim().split(/[\s,]+/, 3);
  if (parts.length !== 2) throw new InputError(`"${text.slice(0, 40)}" is not a position`);
  return { x: parseBigInt(parts[0]), y: parseBigInt(parts[1]) };
}

function parseNatural(text: string, what: string, limit?: number): bigint {
  const value = parseBigInt(text.replaceAll(',', ''));
  if (value >= 0n && (!limit || value <= limit)) return value;
  const range = limit ? ` from 0 to ${limit}` : '';
  throw new InputError(`"${text.slice(0, 40)}" is not a ${what}${range}`);
}

/** The file coordinates of a board's top-left cell. As in Golly, a board is centred on (0, 0). */
export function cornerInFile(board: Board): Point {
  const { x, y } = centreOf(rectOf(board));
  return { x: -x, y: -y };
}

/**
 * A stand-in for an unknown History or Super rule that the user has overridden. Reading the cells
 * under it keeps the file's marks from being taken for live cells.
 */
function fallbackHistoryRule(name: string): Rule | undefined {
  const [kind] = /(History|Super)$/i.exec(name) ?? [];
  return kind ? parseRule(`Life${kind}`) : undefined;
}

/** The file's rule and board. Either is missing if it is unsupported and the user chose a rule. */
interface RuleAndBoard {
  readonly rule?: Rule;
  readonly board?: Board | null;
}

type Placement = Pick<Pattern, 'cells' | 'frame' | 'board'>;

export class PatternMetadata {
  position?: Point;
  /** Null selects the infinite plane. */
  edges?: Edges | null;
  /** The size of a saved rectangle, for formats that cannot otherwise record its empty margins. */
  size?: Size;
  readonly comments: string[] = [];
  /** The text that follows an RLE's cells. */
  afterword: readonly string[] = [];
  private name?: string;
  private author?: string;
  private generation?: bigint;
  private seed?: number;
  private ruleLine?: { text: string; number: number };
  /** The text of a rule that is embedded in the file's comments (see rule-text.ts). */
  private ruleText = '';
  private cachedRuleAndBoard?: RuleAndBoard;
  private hasLifeboardLine = false;
  private readonly warnings = new Set<string>();

  /** `chosenRule` is a rule that the user chose, which overrides the file's. */
  constructor(
    readonly chosenRule?: Rule,
    private readonly findRule: RuleFinder = parseRule,
  ) {}

  get namesRule(): boolean {
    return this.ruleLine !== undefined;
  }

  /** The rule whose states the cells are written in. */
  get cellRule(): Rule {
    return this.resolved.rule ?? this.chosenRule ?? LIFE;
  }

  get board(): Board | null | undefined {
    return this.resolved.board;
  }

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  setRule(text: string, line: number): void {
    if (text === this.ruleLine?.text) return;
    this.ruleLine = { text: sanitiseText(text).trim(), number: line };
    this.cachedRuleAndBoard = undefined;
  }

  addRuleText(line: string): void {
    this.ruleText += decodeRuleTextLine(line);
    this.cachedRuleAndBoard = undefined;
  }

  addComment(text: string): void {
    if (this.comments.push(sanitiseText(text).trimEnd()) <= MAX_COMMENTS) return;
    throw new LimitError(`past the limit of ${formatThousands(MAX_COMMENTS)} lines of comments`);
  }

  /** Sets the name or the author. If it is already set, the text becomes a comment. */
  addCredit(field: 'name' | 'author', text: string): void {
    const plain = sanitiseText(text).trim();
    if (this[field] !== undefined) this.addComment(plain);
    else if (plain) this[field] = plain;
  }

  /** Discards the name and comments, when those lines turn out to be rows of cells. */
  forgetNotes(): void {
    this.name = undefined;
    this.comments.length = 0;
  }

  /** Records one setting, such as `Gen` or `Pos`. Unknown keys belong to other programs. */
  set(key: string, text: string): void {
    const value = sanitiseText(text).trim();
    if (/^pos(ition)?$/i.test(key)) this.position = parsePoint(value);
    if (/^gen(eration)?$/i.test(key)) this.generation = parseNatural(value, 'generation');
    if (/^edges$/i.test(key)) this.edges = parseEdges(value.slice(0, 40));
    if (/^size$/i.test(key)) this.size = parseSize(value.slice(0, 40));
    if (/^seed$/i.test(key)) {
      this.seed = Number(parseNatural(value, 'seed', Number.MAX_SAFE_INTEGER));
    }
  }

  /**
   * Reads a `#` line of the kinds that RLE, Life 1.0x and macrocell files share: settings such as
   * `#CXRLE Pos=3,4 Gen=5`, a name (`#N`), an author (`#O`), a rule such as `#r B3/S23` or
   * `#R23/3`, or a comment.
   */
  readHashLine(lines: LineScanner): void {
    if (isRuleTextLine(lines.head())) return this.addRuleText(lines.text());
    const text = lines.text().slice(1);
    const [opening, tag] = /^(CXRLE|CLifeboard|[A-Za-z])(?:\s|$)|^\s?/.exec(text) as string[];
    const rest = text.slice(opening.length);
    if (tag === 'CXRLE' || tag === 'CLifeboard') {
      this.hasLifeboardLine ||= tag === 'CLifeboard';
      const settings = rest.matchAll(/\b(\w{1,20}) ?= ?([^\s,]+(?:, ?[\d+-]+)*)/g);
      for (const [, key, value] of settings) this.set(key, value);
    } else if (tag === 'N') this.addCredit('name', rest);
    else if (tag === 'O') this.addCredit('author', rest);
    else if (/^r(\s+\S|[bs]?\d)/i.test(text)) this.setRule(text.slice(1), lines.number);
    else this.addComment(rest);
  }

  /** Converts a state number in the file to the rule's state, and throws if there is none. */
  stateFor(written: number): number {
    const { states, statesInFiles, name } = this.cellRule;
    if (written >= 0 && written < (statesInFiles ?? states).length)
      return statesInFiles?.[written] ?? written;
    throw new InputError(`${name} has no state ${written}`);
  }

  /** Builds the finished pattern. `cells` and `frame` are in the file's coordinates. */
  pattern(cells: Cells, frame: Rect | null): Pattern {
    const { name, author, comments, afterword, generation, seed, chosenRule } = this;
    const { rule: fileRule } = this.resolved;
    const kept = chosenRule ? convertCellsToRule(chosenRule, { cells, rule: fileRule }) : cells;
    if (kept !== cells && fileRule && hasMarks(fileRule))
      this.warn(`dropped the file's marks, which ${chosenRule?.name} lacks`);
    return {
      ...this.place(kept, frame),
      rule: chosenRule ?? fileRule,
      generation,
      seed,
      notes: {
        ...(name && { name }),
        ...(author && { author }),
        comments,
        ...(afterword.length > 0 && { afterword }),
      },
      warnings: [...this.warnings],
    };
  }

  private place(cells: Cells, frame: Rect | null): Placement {
    const { board, edges } = this;
    if (board) return this.placeOnBoard(board, cornerInFile(board), cells);
    // A file that Lifeboard saved with no board was on the plane, so its model's default board
    // does not apply.
    const overridesModel = this.hasLifeboardLine && !edges && experimentOf(this.cellRule).world;
    if (edges === null || overridesModel) return { cells, frame, board: null };
    if (!edges || !frame) return { cells, frame, board };
    const width = Number(frame.width);
    const height = Number(frame.height);
    return this.placeOnBoard({ width, height, edges }, frame, cells);
  }

  private placeOnBoard(board: Board, corner: Point, cells: Cells): Placement {
    const kept = cropped(cells.moved(difference(ORIGIN, corner)), rectOf(board));
    const lost = cells.population - kept.population;
    if (lost > 0n) this.warn(`clipped ${formatCount(lost, 'cell')} outside the file's own board`);
    return { cells: kept, frame: visibleArea(board, kept.bounds), board };
  }

  /** Resolved on first use, because later lines of the file may still affect the rule. */
  private get resolved(): RuleAndBoard {
    const line = this.ruleLine;
    if (!line?.text) return {};
    return (this.cachedRuleAndBoard ??= withErrorContext(`line ${line.number}`, () =>
      this.resolveRuleLine(line.text),
    ));
  }

  private resolveRuleLine(text: string): RuleAndBoard {
    const name = text.split(':', 1)[0].trim();
    const embedded = this.ignoreErrorIfRuleChosen(() => this.embeddedRule(name));
    const rule =
      embedded ??
      this.ignoreErrorIfRuleChosen(() => this.ruleNamed(name)) ??
      fallbackHistoryRule(name);
    const suffix = this.ignoreErrorIfRuleChosen(() => splitSuffix(text));
    if (!suffix) this.warn("left out the file's board, which is not supported");
    if (suffix?.board) checkBoard(suffix.board, this.chosenRule ?? rule ?? LIFE);
    return { rule, board: suffix?.board };
  }

  private ruleNamed(name: string): Rule {
    // A saved text grid has no `#CLifeboard` line, but always states its edges and its generation.
    const isSavedGrid = this.edges !== undefined && this.generation !== undefined;
    const isSavedByLifeboard = this.hasLifeboardLine || isSavedGrid;
    const rule = this.findRule(name, isSavedByLifeboard);
    if (!this.chosenRule) rule.warnings?.forEach((warning) => this.warn(warning));
    return rule;
  }

  /** The rule embedded in the file, if it has this name. */
  private embeddedRule(name: string): Rule | undefined {
    if (!this.ruleText) return undefined;
    const rule = withErrorContext(`in the text of ${name}`, () => parseRuleText(this.ruleText));
    return nameInFiles(rule) === name ? rule : undefined;
  }

  /** Runs `parse`, but ignores an input error if the user has chosen a rule to use instead. */
  private ignoreErrorIfRuleChosen<T>(parse: () => T): T | undefined {
    try {
      return parse();
    } catch (error) {
      if (this.chosenRule && error instanceof InputError) return undefined;
      throw error;
    }
  }
}
