// Reads a @TABLE section: three settings, and then variables and transitions.
import { LimitError, LineError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatCount, formatThousands } from '../../core/numbers';
import { didYouMean, formatList, nameKey, quoted } from '../../core/text';
import { type Entry, TableRowBuilder, type Variable } from './rows';
import type { Definition } from './rule';
import { type Line, MAX_STATES, parseIntegerSetting, type Section } from './sections';
import { PLACE_NAMES, type Shape, SHAPES } from './symmetries';

const SETTINGS = ['n_states', 'neighborhood', 'symmetries'];
const SETTING = /^([a-z_]+)\s*[:=]\s*([^{]*)$/i;
const VARIABLE = /^var\s+([^\s=,{}]+)\s*=?(.*)$/i;
/** One entry of a transition: a state, a variable's name, or an inline set such as `{1,2}`. */
const ENTRY = /\{[^{}]*\}|[^\s,]+/g;
const MAX_WARNINGS = 10;

interface Settings {
  readonly stateCount: number;
  readonly shape: Shape;
  readonly symmetry: string;
}

export function readTable({ heading, lines }: Section): Definition {
  const firstOther = lines.findIndex(({ text }) => !SETTING.test(text));
  const start = firstOther < 0 ? lines.length : firstOther;
  const settings = readSettings(lines.slice(0, start), lines[start] ?? heading);
  const reader = new TableReader(settings);
  for (const line of lines.slice(start)) reader.read(line);
  const { stateCount, shape } = settings;
  const warnings = reader.warnings.slice(0, MAX_WARNINGS);
  return { stateCount, inputs: shape.inputs, lookup: reader.rows.table(), warnings };
}

/** A missing setting is reported at `next`, the first line after the settings. */
function readSettings(lines: readonly Line[], next: Line): Settings {
  const given = new Map<string, Line>();
  for (const { number, text } of lines) {
    const [, key, value] = SETTING.exec(text) as string[];
    const name = matchChoice(
      SETTINGS,
      { number, text: key.replace(/ourhood$/i, 'orhood') },
      'a setting',
    );
    given.set(name, { number, text: value });
  }
  const [states, neighbourhood, symmetries] = SETTINGS.map((name) => {
    const line = given.get(name);
    if (line) return line;
    throw new LineError(next.number, `the table must begin with a line for ${name}:`);
  });
  const stateCount = parseIntegerSetting(states, 'n_states', states.text, 2, MAX_STATES);
  const names = SHAPES.map(({ name }) => name);
  const shape =
    SHAPES[names.indexOf(matchChoice(names, neighbourhood, 'a neighborhood of rule tables'))];
  const symmetry = matchChoice(shape.symmetries, symmetries, `a symmetry of ${shape.name}`);
  return { stateCount, shape, symmetry };
}

/** Finds the line's text among `names`, ignoring case and punctuation, or throws. */
function matchChoice(names: readonly string[], { number, text }: Line, what: string): string {
  const found = names.find((name) => nameKey(name) === nameKey(text));
  if (found) return found;
  throw new LineError(
    number,
    `${quoted(text)} is not ${what}; choose from ${formatList(names, 'and')}`,
  );
}

class TableReader {
  readonly rows: TableRowBuilder;
  readonly warnings: string[] = [];
  private readonly variables = new Map<string, Variable>();
  private lineNumber = 0;
  private statesInVariables = 0;

  constructor(private readonly settings: Settings) {
    this.rows = new TableRowBuilder(
      settings.stateCount,
      settings.shape.inputs.length,
      settings.symmetry,
    );
  }

  read({ number, text }: Line): void {
    this.lineNumber = number;
    const [, name, members] = VARIABLE.exec(text) ?? [];
    if (name) this.variables.set(name, this.parseVariable(name, members));
    else if (!/^\w+\s*[:=]/.test(text)) this.rows.add(this.parseTransition(text), number);
    else
      throw this.error(
        `${quoted(text)} is out of place: settings come first, and a variable needs "var"`,
      );
  }

  private parseVariable(name: string, members: string): Variable {
    const states = new Set<number>();
    for (const word of new Set(members.match(/[^\s,{}=]+/g))) {
      const entry = this.parseEntry(word);
      const added = typeof entry === 'number' ? [entry] : entry.states;
      for (const state of added) states.add(state);
      this.countTowardsLimit(added.length);
    }
    if (states.size === 0)
      throw this.error(`${quoted(name)} has no states; write it like var a={0,1}`);
    return { name, states: [...states] };
  }

  /** Variables can include other variables, so their total size is limited as they expand. */
  private countTowardsLimit(states: number): void {
    if ((this.statesInVariables += states) <= LIMITS.tableVariableStates) return;
    const limit = `the limit of ${formatThousands(LIMITS.tableVariableStates)} states in all`;
    throw new LimitError(`line ${this.lineNumber}: the variables expand past ${limit}`);
  }

  private parseTransition(text: string): Entry[] {
    const { stateCount, shape } = this.settings;
    const wanted = shape.inputs.length + 1;
    const written = text.match(ENTRY) ?? [text];
    // With ten states or fewer, Golly allows a transition to be written as digits without commas.
    const isUnseparated = stateCount <= 10 && /^\d{4,}$/.test(written[0]);
    const words = isUnseparated ? [...written[0]] : written;
    if (words.length !== wanted) {
      const order = `${shape.inputs.map((place) => PLACE_NAMES[place]).join()},C'`;
      const cause = `${quoted(text)} has ${formatCount(words.length, 'entry', 'entries')}, but a transition has ${wanted}: ${order}`;
      if (words.length < wanted) throw this.error(cause);
      // Golly ignores extra entries, and some published files rely on that.
      this.warnings.push(this.error(`${cause}; the rest is left out`).message);
    }
    const entries = words
      .slice(0, wanted)
      .map((word) =>
        /^\{.*\}$/.test(word) ? this.parseVariable(word, word) : this.parseEntry(word),
      );
    const output = entries[wanted - 1];
    if (
      typeof output !== 'number' &&
      output.states.length > 1 &&
      entries.indexOf(output) === wanted - 1
    )
      throw this.error(
        `the output ${quoted(output.name)} is not among the inputs, so it could be any of its states`,
      );
    return entries;
  }

  private parseEntry(word: string): Entry {
    const variable = this.variables.get(word);
    if (variable) return variable;
    const { stateCount } = this.settings;
    const state = Number(/^\d+/.exec(word) ?? NaN);
    if (state < stateCount) return state;
    if (state >= stateCount)
      throw this.error(
        `there is no state ${quoted(word)}: with n_states:${stateCount} the last is ${stateCount - 1}`,
      );
    const hint = word.length > 3 ? didYouMean(word, [...this.variables.keys()]) : '';
    throw this.error(`${quoted(word)} is neither a state nor a variable defined above${hint}`);
  }

  private error(cause: string): LineError {
    return new LineError(this.lineNumber, cause);
  }
}
