// The browser's two listings: the built-in library, and a folder of files.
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
import type { Controller } from '../controller/controller';
import type { PatternSource } from '../world/sources';
import type { Context } from './command';
import { playGame } from './games';
import { type Choice, type Listing, matching } from './shell';

/** What Enter does with a pattern. Tab does the other. */
type Use = 'carry' | 'open';

const PLAY_HINTS: readonly Hint[] = [
  ['Enter', 'play'],
  ['Esc', 'close'],
];

export function announce(controller: Controller, done: string, warnings: readonly string[]): void {
  controller.say([done, ...warnings].join('; '));
}

export function openWorld(
  controller: Controller,
  source: PatternSource,
  name: string,
  then?: () => void,
): void {
  const done = (warnings: readonly string[]): void => {
    controller.viewTracker.showNewWorld();
    announce(controller, `Loaded ${name}`, warnings);
    then?.();
  };
  controller.replaceWorld('load', { source, name }, { doing: `Loading ${name}`, done });
}

function patternChoice({ controller }: Context, path: string, label: string, use: Use): Choice {
  const otherKey = use === 'carry' ? 'Tab' : 'Enter';
  const open = (close: () => void): void => openWorld(controller, { path }, label, close);
  const carry = (close: () => void): void =>
    controller.editor.carry({ path }, { then: close, advice: `${otherKey} opens it as a world` });
  return {
    label,
    choose: use === 'carry' ? carry : open,
    chooseOtherwise: use === 'carry' ? open : carry,
    preview: { path },
  };
}

function hintsFor(use: Use): Hint[] {
  const [carry, open] = ['carry', 'open as a world'];
  return [
    ['Enter', use === 'carry' ? carry : open],
    ['Tab', use === 'carry' ? open : carry],
    ['Esc', 'close'],
  ];
}

/** Livestock itself, shown by one of its worlds. */
function gameChoice({ controller }: Context): Choice {
  const choose = (close: () => void): void => playGame(controller, 'Livestock', close);
  return {
    label: 'The Game of Livestock',
    detail: 'play',
    choose,
    hints: PLAY_HINTS,
    preview: { path: libraryPath('open-range') as string },
  };
}

function libraryChoices(context: Context, query: string): Choice[] {
  const entries = searchLibrary(query);
  const isElsewhere = ({ category }: LibraryEntry): boolean =>
    category === 'livestock' && !hasSpecies(context.controller.frame.world.rule);
  const choices = entries.map((entry): Choice => {
    const { path, name, category } = entry;
    const choice = { ...patternChoice(context, path, name, 'carry'), detail: category };
    // Sheep cannot be carried into Life, so both keys open their world.
    return isElsewhere(entry)
      ? { ...choice, choose: choice.chooseOtherwise ?? choice.choose, hints: PLAY_HINTS }
      : choice;
  });
  const typed = query.trim().toLowerCase();
  const isMeant = typed.length > 2 && LIVESTOCK_WORDS.some((word) => word.startsWith(typed));
  return isMeant && entries.some(isElsewhere) ? [gameChoice(context), ...choices] : choices;
}

export function libraryListing(context: Context): Listing {
  return {
    title: 'Library',
    kind: 'browser',
    hints: hintsFor('carry'),
    choices: (query) => libraryChoices(context, query),
  };
}

export function folderListing(context: Context, folder: string, use: Use): Listing {
  const names = listFolder(folder).filter((name) => !name.startsWith('.'));
  const choices = [...names, '../'].map((name): Choice => {
    const path = join(folder, name);
    if (!name.endsWith('/')) return patternChoice(context, path, name, use);
    const choose = (close: () => void): void => {
      context.shell.offer(folderListing(context, path, use));
      close();
    };
    return { label: name, choose };
  });
  return {
    title: folder,
    kind: 'browser',
    hints: hintsFor(use),
    choices: (query) => matching(choices, query),
  };
}
