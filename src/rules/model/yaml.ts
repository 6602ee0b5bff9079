// Wraps the YAML parser, so that each value knows its line and errors can point to it. All scalars
// are read as strings, and callers convert them.
import type * as Yaml from 'yaml';
import { InputError, LimitError, LineError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import { didYouMean, formatList, quoted, sanitiseText } from '../../core/text';
import {
  ADVICE_FOR_SEVERAL,
  adviceForLine,
  adviceForRepeatedKey,
  adviceForStrayKey,
  MISSING_COLON,
  QUOTING_ADVICE,
  type SyntaxAdvice,
} from './syntax-advice';

/** The parser is loaded on first use, so that it does not slow start-up for other rules. */
// eslint-disable-next-line @typescript-eslint/no-require-imports
const yaml = (): typeof Yaml => require('yaml');

const LINE_UP = 'line it up with the lines beside it';
const ADVICE: Partial<Record<Yaml.ErrorCode, string>> = {
  BAD_INDENT: LINE_UP,
  TAB_AS_INDENT: 'indent with spaces',
  MULTIPLE_DOCS: 'keep one model in a file',
  MISSING_CHAR: 'look for a missing quote, comma, colon or bracket',
  RESOURCE_EXHAUSTION: 'a model needs no lists within lists',
};
const CLOSERS: Record<string, string> = { '{': '}', '[': ']', '"': '"', "'": "'" };

/** Advice for an unknown name: the closest valid name if there is one, or else the full list. */
export const suggestChoices = (given: string, names: readonly string[]): string =>
  didYouMean(given, names).slice(2) || `the choices are ${formatList(names, 'and')}`;

interface YamlSource {
  readonly text: string;
  readonly document: Yaml.Document;
  lineAt(offset: number): number;
}

export class YamlEntry {
  /** The entry's start and end offsets in the text. */
  readonly span: readonly [start: number, end: number];
  private readonly node: unknown;
  private readonly isAlias: boolean;

  /** `label` names the entry in error messages. */
  constructor(
    private readonly source: YamlSource,
    readonly label: string,
    written: unknown,
    fallbackOffset = 0,
  ) {
    const { isAlias, isNode } = yaml();
    const [start = fallbackOffset, end = start] = (isNode(written) && written.range) || [];
    this.span = [start, end];
    this.isAlias = isAlias(written);
    this.node = isAlias(written) ? written.resolve(source.document) : written;
    if (this.node === undefined)
      throw this.error(`${label} is an alias of nothing`, QUOTING_ADVICE);
  }

  get line(): number {
    return this.source.lineAt(this.span[0]);
  }

  get isMapping(): boolean {
    return yaml().isMap(this.node);
  }

  /** Whether this is a YAML alias (`*name`) of the other entry's anchor (`&name`). */
  isAliasOf(other: YamlEntry): boolean {
    return this.isAlias && !other.isAlias && this.node === other.node;
  }

  /** Makes an error that points to this entry's line. */
  error(cause: string, advice: string): LineError {
    return new LineError(this.line, `${cause}; ${advice}`);
  }

  /** Runs `action`, and gives any input error the entry's line. */
  withLine<Value>(action: () => Value): Value {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new LineError(this.line, `${this.label}: ${error.message}`);
    }
  }

  /** Parses the entry's text, and gives any error the entry's line. */
  parse<Value>(parseText: (text: string) => Value): Value {
    const text = this.text();
    return this.withLine(() => parseText(text));
  }

  /** The entry's value as one line of text. Throws if it is empty, a list or a mapping. */
  text(): string {
    const { node, label } = this;
    if (yaml().isCollection(node)) {
      const advice = ADVICE_FOR_SEVERAL.get(label.replaceAll('"', '').toLowerCase());
      throw this.error(
        `${label} takes one value, not several`,
        advice ?? `give one, and ${QUOTING_ADVICE}`,
      );
    }
    const text = yaml().isScalar(node) ? sanitiseText(String(node.value ?? '')).trim() : '';
    if (!text) throw this.error(`${label} has no value`, `give one, and ${QUOTING_ADVICE}`);
    return text;
  }

  /** The entry's value with its spaces and line breaks kept. Throws if it is a list or a mapping. */
  rawText(): string {
    if (yaml().isScalar(this.node)) return String(this.node.value ?? '');
    throw this.error(`${this.label} must be text`, 'put it in quotes if it starts with a bracket');
  }

  /** Throws if the value has line breaks, which YAML silently turns into spaces except after a `|`. */
  checkLineBreaksAreKept(): void {
    const { node, label } = this;
    if (!yaml().isScalar(node) || node.type === 'BLOCK_LITERAL') return;
    const written = this.source.text.slice(...this.span).replace(/^>.*/, '');
    if (written.trim().includes('\n'))
      throw this.error(`the lines of ${label} would be joined into one`, 'write | after its colon');
  }

  /** The line on which some part of the entry's value is written. */
  lineOf(part: string): number {
    const [start, end] = this.span;
    return this.source.lineAt(
      start + Math.max(0, this.source.text.slice(start, end).indexOf(part)),
    );
  }

  items(label: string): YamlEntry[] {
    if (!yaml().isSeq(this.node))
      throw this.error(`${this.label} must be a list`, 'begin each item with "- "');
    return this.node.items.map((item) => new YamlEntry(this.source, label, item, this.span[0]));
  }

  /** The items of a list that is not empty, or else this entry alone. */
  oneOrSeveral(label: string): YamlEntry[] {
    const items = yaml().isSeq(this.node) ? this.items(label) : [this];
    if (items.length === 0) throw this.error(`${this.label} is an empty list`, `add ${label}`);
    return items;
  }

  /** The keys and values of a mapping. */
  pairs(): [key: YamlEntry, value: YamlEntry][] {
    const { node, source } = this;
    if (yaml().isScalar(node) && !node.value) return [];
    if (!yaml().isMap(node))
      throw this.error(`${this.label} must have keys and values`, 'write each as "key: value"');
    return node.items.map((pair) => {
      const key = new YamlEntry(source, 'a key', pair.key, this.span[0]);
      return [key, new YamlEntry(source, quoted(key.text()), pair.value, key.span[0])];
    });
  }

  /** A mapping's values by key. Throws if a key is missing, repeated or unknown. */
  fields<Required extends string, Optional extends string>(
    required: readonly Required[],
    optional: readonly Optional[],
  ): Record<Required, YamlEntry> & Partial<Record<Optional, YamlEntry>> {
    const known: string[] = [...required, ...optional];
    const found = new Map<string, YamlEntry>();
    for (const [key, value] of this.pairs()) {
      const name = key.text().toLowerCase();
      if (found.has(name)) throw key.error(...adviceForRepeatedKey(name));
      if (!known.includes(name)) {
        const unknown = `${value.label} is not a key of ${this.label}`;
        if (value.node) throw key.error(unknown, suggestChoices(name, known));
        const [cause, advice] = adviceForStrayKey(name);
        throw key.error(`${unknown}, and ${cause}`, advice);
      }
      found.set(name, value);
    }
    const missing = required.find((name) => !found.has(name));
    if (missing) throw this.error(`${this.label} has no "${missing}"`, `add "${missing}: ..."`);
    return Object.fromEntries(found) as Record<Required | Optional, YamlEntry>;
  }
}

/** The offset of the last bracket or quote that opens before `offset` and is never closed. */
function unclosedBefore(document: Yaml.Document, offset: number): number | undefined {
  let found: number | undefined;
  yaml().visit(document, {
    Node(_, { srcToken: token }) {
      if (token && token.offset < offset && isUnclosed(token)) found = token.offset;
    },
  });
  return found;
}

function isUnclosed(token: Yaml.CST.Token): boolean {
  if (token.type === 'flow-collection') return token.end[0]?.source !== CLOSERS[token.start.source];
  const isQuoted = token.type === 'single-quoted-scalar' || token.type === 'double-quoted-scalar';
  return isQuoted && !token.source.slice(1).endsWith(token.source[0]);
}

/**
 * Converts a parser error to a helpful one. The parser often notices a mistake on a different line
 * from the one that needs fixing, so this also looks for the right line.
 */
function toSyntaxError({ text, document, lineAt }: YamlSource, problem: Yaml.YAMLError): LineError {
  const { code, message, pos } = problem;
  const lines = text.split('\n');
  const invalid = (line: number, [cause, advice]: SyntaxAdvice): LineError =>
    new LineError(line, `this is not valid YAML (${cause}); ${advice}`);
  const errorAt = (line: number, otherwise: SyntaxAdvice): LineError =>
    invalid(line, adviceForLine(lines[line - 1] ?? '') ?? otherwise);
  const opener = code === 'RESOURCE_EXHAUSTION' ? undefined : unclosedBefore(document, pos[0]);
  if (opener !== undefined) {
    const bracket = text[opener];
    return errorAt(lineAt(opener), [`${bracket} is not closed`, `end it with ${CLOSERS[bracket]}`]);
  }
  const { contents } = document;
  if (yaml().isScalar(contents) && contents.range)
    return errorAt(lineAt(contents.range[0]), MISSING_COLON);

  const line = lineAt(pos[0]);
  if (code === 'DUPLICATE_KEY') {
    const [key] = text.slice(pos[0]).split(/[:\n]/, 1);
    return invalid(line, adviceForRepeatedKey(key.replace(/["']/g, '').trim()));
  }
  const [indent, nextIndent] = [lines[line - 1], lines[line]].map((content = '') =>
    content.search(/[^\s-]/),
  );
  const isNextOverIndented =
    code === 'BLOCK_AS_IMPLICIT_KEY' &&
    nextIndent > indent &&
    /^\s*(- )?\w+: [^:]+$/.test(lines[line - 1]);
  if (isNextOverIndented) return errorAt(line + 1, ['it is indented too far', LINE_UP]);
  const cause = sanitiseText(message.split(';')[0]).slice(0, 120);
  return errorAt(line, [cause, ADVICE[code] ?? `check the indentation, and ${QUOTING_ADVICE}`]);
}

/** `kind` says what the file holds, for error messages. */
export function parseYaml(text: string, kind = 'model'): YamlEntry {
  if (Buffer.byteLength(text) > LIMITS.modelBytes) {
    throw new LimitError(
      `past the limit of ${formatThousands(LIMITS.modelBytes)} bytes for ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`,
    );
  }
  const { LineCounter, parseDocument, visit } = yaml();
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  // The failsafe schema knows only text, lists and mappings: no tag can make anything else.
  const document = parseDocument(text, {
    schema: 'failsafe',
    resolveKnownTags: false,
    prettyErrors: false,
    keepSourceTokens: true,
    lineCounter,
  });

  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw toSyntaxError({ text, document, lineAt }, problem);
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases <= LIMITS.modelAliases) return;
      const cause = `past the limit of ${LIMITS.modelAliases} aliases; use parameters instead`;
      throw new LineError(lineAt(range?.[0] ?? 0), cause);
    },
  });
  return new YamlEntry({ text, document, lineAt }, `the ${kind}`, document.contents);
}
