// The commands that save a position on the board under a name, and return to it.
import type { Controller } from '../controller/controller';
import { formatPoint } from '../world/editing/areas';
import { command } from './command';
import { optionalName, startingWith } from './parameters';
import { type Choice, filterChoices, type Listing } from './shell';

function bookmarkListing(controller: Controller): Listing {
  const { bookmarks, viewTracker } = controller;
  const choices = bookmarks.all.map((bookmark): Choice => ({
    label: bookmark.name,
    detail: formatPoint(bookmark.cursor),
    choose(close): void {
      close();
      viewTracker.visit(bookmark);
    },
    chooseAlternative(close): void {
      close();
      bookmarks.remove(bookmark.name);
      controller.showMessage(`Removed the bookmark ${bookmark.name}`);
    },
  }));
  return {
    title: 'Bookmarks',
    kind: 'picker',
    hints: [
      ['Enter', 'visit'],
      ['Tab', 'remove'],
      ['Esc', 'close'],
    ],
    choices: (query) => filterChoices(choices, query),
  };
}

export const bookmarkCommands = [
  command({
    name: 'Bookmark',
    group: 'Move',
    keys: ['m'],
    help: 'Remember this place and zoom',
    parameters: [
      {
        name: 'NAME',
        parse: (text): string => text,
        prefill: ({ bookmarks }): string => bookmarks.nextName,
        completions: (typed, { bookmarks }): string[] => startingWith(typed, bookmarks.names),
      },
    ],
    run({ controller }, name: string) {
      controller.bookmarks.set(name, controller.viewTracker.viewpoint);
      controller.showMessage(`Bookmarked ${name}; press ' to return to it`);
    },
  }),
  command({
    name: 'Visit',
    group: 'Move',
    keys: ["'"],
    help: 'Go to a bookmark; alone, a list',
    parameters: [optionalName('NAME', ({ bookmarks }) => bookmarks.names)],
    disabledReason: ({ bookmarks }) =>
      bookmarks.all.length === 0 && 'there are no bookmarks; m adds one',
    run({ controller, shell }, name) {
      if (name) controller.viewTracker.visit(controller.bookmarks.find(name));
      else shell.showList(bookmarkListing(controller));
    },
  }),
];
