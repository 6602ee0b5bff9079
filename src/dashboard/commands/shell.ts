// What commands need from the user interface: prompts, lists, pop-ups and the terminal. Commands
// see only these interfaces, and ui/dashboard-shell.ts implements them.
import type { Rule } from '../../core/rule';
import type { GraphicsChoice } from '../../platform/settings';
import type { Hint } from '../../render/text/borders';
import type { LayoutName } from '../../render/text/layout';
import type { Theme } from '../../render/themes';
import type { LiveSearch, SearchActions } from '../controller/live-search';
import type { PlacementSearch } from '../controller/placement-search';
import type { PatternSource } from '../world/sources';

/** One row of a palette. */
export interface Suggestion {
  /** The prompt's answer if this row is chosen. */
  readonly answer: string;
  readonly label: string;
  readonly key: string;
  readonly detail: string;
}

export interface Suggestions {
  readonly rows: readonly Suggestion[];
  /** Enter takes the first row, even if the user has not moved to it. */
  readonly hasDefault: boolean;
}

export interface Question {
  readonly label: string;
  /** Prompts with the same key share one history of answers, which the up arrow recalls. */
  readonly historyKey: string;
  /** The initial text, which is replaced as soon as the user types. */
  readonly prefill?: string;
  /** Advice to show above the prompt. */
  readonly hint?: string;
  /** Makes the prompt a palette, which lists the answers that suit the text typed so far. */
  suggestions?(typed: string): Suggestions;
  /** The candidates for Tab completion: whole answers that begin with the typed text. */
  completions?(typed: string): string[];
}

/** One row of a list. */
export interface Choice {
  readonly label: string;
  readonly detail?: string;
  /** The heading of the group that the row belongs to, such as a shelf of the gallery. */
  readonly heading?: string;
  /** A sample of a state's colour, to show before the label. */
  readonly swatch?: { readonly rule: Rule; readonly state: number };
  /**
   * Handles Enter. The list stays open until `close` is called, so the user can retry after an
   * error.
   */
  choose(close: () => void): void | Promise<void>;
  /** Handles Tab. */
  chooseAlternative?(close: () => void): void | Promise<void>;
  /** Key hints that replace the list's own while this row is selected. */
  readonly hints?: readonly Hint[];
  /** A pattern to show running beside the list. */
  readonly preview?: PatternSource;
}

/** A list to choose from, with search as you type. */
export interface Listing {
  readonly title: string;
  readonly hints: readonly Hint[];
  /**
   * A `picker` is a plain pop-up, a `browser` adds previews, and a `panel` leaves the board
   * visible.
   */
  readonly kind: 'picker' | 'browser' | 'panel';
  /** Picks the row that is selected at first, if that should not be the top one. */
  readonly startsOn?: (choice: Choice) => boolean;
  choices(query: string): readonly Choice[];
}

export interface Shell {
  /** Shows a prompt, and resolves with the answer. It rejects with `Abandoned` if none is given. */
  ask(question: Question): Promise<string>;
  /** Asks a yes-or-no question. Closing the question counts as no. */
  confirm(question: string): Promise<boolean>;
  showList(listing: Listing): void;
  showReport(title: string, lines: readonly string[]): void;
  showSearch(search: LiveSearch, actions: SearchActions): void;
  showPlacements(search: PlacementSearch): void;
  /** Lists all the commands or, given a topic, those that mention it. */
  showHelp(topic?: string): void;
  showNotes(): void;
  /** Shows text that was sent to the clipboard, in case the terminal does not support copying. */
  showCopy(text: string): void;
  showRules(): void;
  /** Starts the tour, or advances it by one step. */
  advanceTour(): void;
  /** Moves the keyboard focus between the board and the menu. */
  toggleFocus(): void;
  focusBoard(): void;
  /** Applies a layout, and saves it in the settings. Null switches to the other one. */
  setLayout(name: LayoutName | null): void;
  /** Applies a theme, and saves it in the settings. */
  setTheme(name: string): void;
  theme(): Theme;
  /**
   * Applies a graphics mode, and saves it in the settings. Null toggles between text and images.
   */
  setGraphics(choice: GraphicsChoice | null): void;
  copyToClipboard(text: string): void;
  /** Writes a model's text to a file that the user can edit, and returns its path. */
  copyModel(name: string, text: string): string;
  /** Opens a file in the user's editor and waits for it. Resolves with the reason if that fails. */
  editFile(path: string): Promise<string | undefined>;
  redraw(): void;
  suspend(): void;
  quit(): void;
}

/**
 * Returns the choices that contain every word of the query, first those whose label starts with it.
 */
export function filterChoices(choices: readonly Choice[], query: string): Choice[] {
  const typed = query.trim().toLowerCase();
  const words = typed.split(/\s+/);
  const found = choices.filter(({ label, detail }) => {
    const text = `${label} ${detail ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const rank = ({ label }: Choice): number => Number(label.toLowerCase().startsWith(typed));
  return found.sort((a, b) => rank(b) - rank(a));
}
