import type { Rule } from '../../core/rule';
import type { GraphicsChoice } from '../../platform/settings';
import type { Hint } from '../../render/text/borders';
import type { Theme } from '../../render/themes';
import type { LiveSearch } from '../controller/live-search';
import type { PatternSource } from '../world/sources';

export interface Question {
  readonly label: string;
  /** Questions on one topic share their earlier answers. */
  readonly topic: string;
  /** Filled in, and replaced as soon as anything is typed. */
  readonly likely?: string;
  /** Said above the question, and may follow what has been typed. */
  readonly hint?: string | ((typed: string) => string);
  /** Whole answers that begin with what has been typed. */
  completions?(typed: string): string[];
}

export interface Choice {
  readonly label: string;
  readonly detail?: string;
  /** A cell to show in its colour, before the label. */
  readonly swatch?: { readonly rule: Rule; readonly state: number };
  /** On Enter. The list stays open until this closes it, so a refused choice can be made again. */
  choose(close: () => void): void | Promise<void>;
  /** On Tab. */
  chooseOtherwise?(close: () => void): void | Promise<void>;
  /** Where its keys differ from the list's. */
  readonly hints?: readonly Hint[];
  /** A pattern to show running beside the list. */
  readonly preview?: PatternSource;
}

/** A list to choose from, with search as you type. */
export interface Listing {
  readonly title: string;
  readonly hints: readonly Hint[];
  /** A `browser` has previews. A `panel` keeps clear of the board. */
  readonly kind: 'picker' | 'browser' | 'panel';
  choices(query: string): readonly Choice[];
}

/** What the user can ask for from a search's table. */
export interface SearchActions {
  openSoup(index: number, close: () => void): void;
  save(): void;
}

/** What commands may ask of the screen and the process. The terminal interface implements it. */
export interface Shell {
  /** Shows a prompt, and resolves with the answer. It rejects with `Abandoned` if none is given. */
  ask(question: Question): Promise<string>;
  /** Asks a yes-or-no question. Closing the question counts as no. */
  confirm(question: string): Promise<boolean>;
  offer(listing: Listing): void;
  report(title: string, lines: readonly string[]): void;
  showSearch(search: LiveSearch, actions: SearchActions): void;
  /** With a topic, only the commands that mention it. */
  showHelp(topic?: string): void;
  showNotes(): void;
  /** Shows text that was sent to the clipboard, in case the terminal did not take it. */
  showCopy(text: string): void;
  showRules(): void;
  /** Starts the tour, or takes it a step further. */
  tour(): void;
  toggleFocus(): void;
  /** Uses the theme now, and remembers it. */
  setTheme(name: string): void;
  theme(): Theme;
  /** Is remembered too. Null switches between text and whatever images the terminal takes. */
  setGraphics(choice: GraphicsChoice | null): void;
  copyToClipboard(text: string): void;
  /** Writes a model's text to a file of the user's own, and gives its path. */
  copyModel(name: string, text: string): string;
  /** Opens a file in the user's editor and waits for it. Resolves with the reason if that fails. */
  editFile(path: string): Promise<string | undefined>;
  redraw(): void;
  suspend(): void;
  quit(): void;
}

/** The choices that hold every word of the query. Those that start with it come first. */
export function filterChoices(choices: readonly Choice[], query: string): Choice[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const found = choices.filter(({ label, detail }) => {
    const text = `${label} ${detail ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const leads = ({ label }: Choice): number => Number(label.toLowerCase().startsWith(wanted));
  return found.sort((a, b) => leads(b) - leads(a));
}
