// Reads a @TABLE section: three settings, and then variables and transitions.
import { LimitError, LineError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatCount, formatThousands } from '../../core/numbers';
import { didYouMean, formatList, nameKey, quoted } from '../../core/text';
import { type Entry, TableRowBuilder, type Variable } from './rows';
import type { Definition } from './rule';
import { type Line, MAX_STATES, type Section, settingIn } from './sections';
import { PLACE_NAMES, type Shape, SHAPES } from './symmetries';

const SETTINGS = ['n_states', 'neighborhood', 'symmetries'];
const SETTING = /^([a-z_]+)\s*[:=]\s*([^{]*)$/i;
const VARIABLE = /^var\s+([^\s=,{}]+)\s*=?(.*)$/i;
/** A set may stand in a transition without a name. */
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

/** `next` is the line that is blamed for a missing setting. */
function readSettings(lines: readonly Line[], next: Line): Settings {
  const given = new Map<string, Line>();
  for (const { number, text } of lines) {
    const [, key, value] = SETTING.exec(text) as string[];
    const name = chosen(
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
  const stateCount = settingIn(states, 'n_states', states.text, 2, MAX_STATES);
  const names = SHAPES.map(({ name }) => name);
  const shape =
    SHAPES[names.indexOf(chosen(names, neighbourhood, 'a neighborhood of rule tables'))];
  const symmetry = chosen(shape.symmetries, symmetries, `a symmetry of ${shape.name}`);
  return { stateCount, shape, symmetry };
}

function chosen(names: readonly string[], { number, text }: Line, what: string): string {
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
    if (name) this.variables.set(name, this.variable(name, members));
    else if (!/^\w+\s*[:=]/.test(text)) this.rows.add(this.transition(text), number);
    else
      throw this.fault(
        `${quoted(text)} is out of place: settings come first, and a variable needs "var"`,
      );
  }

  private variable(name: string, members: string): Variable {
    const states = new Set<number>();
    for (const word of new Set(members.match(/[^\s,{}=]+/g))) {
      const entry = this.entry(word);
      const added = typeof entry === 'number' ? [entry] : entry.states;
      for (const state of added) states.add(state);
      this.spend(added.length);
    }
    if (states.size === 0)
      throw this.fault(`${quoted(name)} has no states; write it like var a={0,1}`);
    return { name, states: [...states] };
  }

  private spend(states: number): void {
    if ((this.statesInVariables += states) <= LIMITS.tableVariableStates) return;
    const limit = `the limit of ${formatThousands(LIMITS.tableVariableStates)} states in all`;
    throw new LimitError(`line ${this.lineNumber}: the variables expand past ${limit}`);
  }

  private transition(text: string): Entry[] {
    const { stateCount, shape } = this.settings;
    const wanted = shape.inputs.length + 1;
    const written = text.match(ENTRY) ?? [text];
    const isBare = stateCount <= 10 && /^\d{4,}$/.test(written[0]);
    const words = isBare ? [...written[0]] : written;
    if (words.length !== wanted) {
      const order = `${shape.inputs.map((place) => PLACE_NAMES[place]).join()},C'`;
      const cause = `${quoted(text)} has ${formatCount(words.length, 'entry', 'entries')}, but a transition has ${wanted}: ${order}`;
      if (words.length < wanted) throw this.fault(cause);
      // Golly passes over the rest, and some files count on that.
      this.warnings.push(this.fault(`${cause}; the rest is left out`).message);
    }
    const entries = words
      .slice(0, wanted)
      .map((word) => (/^\{.*\}$/.test(word) ? this.variable(word, word) : this.entry(word)));
    const output = entries[wanted - 1];
    if (
      typeof output !== 'number' &&
      output.states.length > 1 &&
      entries.indexOf(output) === wanted - 1
    )
      throw this.fault(
        `the output ${quoted(output.name)} is not among the inputs, so it could be any of its states`,
      );
    return entries;
  }

  private entry(word: string): Entry {
    const variable = this.variables.get(word);
    if (variable) return variable;
    const [state, { stateCount }] = [Number(/^\d+/.exec(word) ?? NaN), this.settings];
    if (state < stateCount) return state;
    if (state >= stateCount)
      throw this.fault(
        `there is no state ${quoted(word)}: with n_states:${stateCount} the last is ${stateCount - 1}`,
      );
    const hint = word.length > 3 ? didYouMean(word, [...this.variables.keys()]) : '';
    throw this.fault(`${quoted(word)} is neither a state nor a variable defined above${hint}`);
  }

  private fault(cause: string): LineError {
    return new LineError(this.lineNumber, cause);
  }
}
