// The two lists of the pattern browser: the built-in library, and the files in a folder.
import { join } from 'node:path';
import { hasSpecies } from '../../core/rule';
import { listFolder } from '../../platform/folders';
import {
  type LibraryEntry,
  libraryPath,
  LIVESTOCK_WORDS,
  searchLibrary,
} from '../../platform/library';
import type { Hint } from '../../render/text/borders';
import type { Context } from './command';
import { playGame } from './games';
import { type Choice, filterChoices, type Listing } from './shell';

/** What Enter does with a pattern: paste it, or open it as a new world. Tab does the other. */
type EnterAction = 'paste' | 'open';

const PLAY_HINTS: readonly Hint[] = [
  ['Enter', 'play'],
  ['Esc', 'close'],
];

function patternChoice(
  { controller }: Context,
  path: string,
  label: string,
  onEnter: EnterAction,
): Choice {
  async function open(close: () => void): Promise<void> {
    await controller.worldSetup.load({ path }, label);
    close();
  }
  async function paste(close: () => void): Promise<void> {
    const openKey = onEnter === 'paste' ? 'Tab' : 'Enter';
    await controller.editor.startPaste({ path }, { advice: `${openKey} opens it as a world` });
    close();
  }
  return {
    label,
    choose: onEnter === 'paste' ? paste : open,
    chooseAlternative: onEnter === 'paste' ? open : paste,
    preview: { path },
  };
}

function hintsFor(onEnter: EnterAction): Hint[] {
  // The interface says "carry" because a pasted pattern follows the cursor until it is placed.
  const labels = { paste: 'carry', open: 'open as a world' };
  return [
    ['Enter', labels[onEnter]],
    ['Tab', onEnter === 'paste' ? labels.open : labels.paste],
    ['Esc', 'close'],
  ];
}

/** A row that switches to the Game of Livestock, with one of its worlds as the preview. */
function livestockChoice({ controller }: Context): Choice {
  return {
    label: 'The Game of Livestock',
    detail: 'play',
    choose: (close) => playGame(controller, 'Livestock').then(close),
    hints: PLAY_HINTS,
    preview: { path: libraryPath('open-range') as string },
  };
}

function libraryChoices(context: Context, query: string): Choice[] {
  const entries = searchLibrary(query);
  const needsOtherGame = ({ category }: LibraryEntry): boolean =>
    category === 'livestock' && !hasSpecies(context.controller.frame.world.rule);
  const choices = entries.map((entry): Choice => {
    const { path, name, category } = entry;
    const choice = { ...patternChoice(context, path, name, 'paste'), detail: category };
    // A Livestock pattern cannot be pasted into Life, so both Enter and Tab open it as a world.
    return needsOtherGame(entry)
      ? { ...choice, choose: choice.chooseAlternative ?? choice.choose, hints: PLAY_HINTS }
      : choice;
  });
  const typed = query.trim().toLowerCase();
  const isLivestockQuery =
    typed.length > 2 && LIVESTOCK_WORDS.some((word) => word.startsWith(typed));
  return isLivestockQuery && entries.some(needsOtherGame)
    ? [livestockChoice(context), ...choices]
    : choices;
}

export function libraryListing(context: Context): Listing {
  return {
    title: 'Library',
    kind: 'browser',
    hints: hintsFor('paste'),
    choices: (query) => libraryChoices(context, query),
  };
}

export function folderListing(context: Context, folder: string, onEnter: EnterAction): Listing {
  const names = listFolder(folder).filter((name) => !name.startsWith('.'));
  const choices = [...names, '../'].map((name): Choice => {
    const path = join(folder, name);
    if (!name.endsWith('/')) return patternChoice(context, path, name, onEnter);
    const openFolder = (close: () => void): void => {
      context.shell.showList(folderListing(context, path, onEnter));
      close();
    };
    return { label: name, choose: openFolder };
  });
  return {
    title: folder,
    kind: 'browser',
    hints: hintsFor(onEnter),
    choices: (query) => filterChoices(choices, query),
  };
}
