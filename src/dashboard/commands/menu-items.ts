// Chooses the items of the menu: the thirteen core commands, and then a few that suit what is on
// screen. Every other command is in the palette, which `:` opens.
import { hasSpecies } from '../../core/rule';
import type { Controller } from '../controller/controller';
import type { Command } from './command';
import { otherGameLabel } from './games';
import { COMMANDS } from './table';

export interface MenuItem {
  readonly label: string;
  readonly command: Command;
}

/** The names of some commands, each with the words that the menu shows for it. */
type Labels = Readonly<Record<string, string>>;

const WHILE_PASTING: Labels = {
  Play: 'Put it down',
  RotateRight: 'Rotate',
  FlipAcross: 'Flip',
  WhatIf: 'What if',
  Place: 'Find a place',
};
const WHILE_SELECTING: Labels = {
  Identify: 'Identify',
  Copy: 'Copy',
  Cut: 'Cut',
  RotateRight: 'Rotate',
};
const UNDER_A_MODEL: Labels = {
  Afresh: 'New start',
  Phase: 'Phase plot',
  EditModel: 'Edit rules',
};
const UNDER_LIFE: Labels = { Identify: 'Identify', Census: 'Census', Paste: 'Paste' };

export const CORE_ITEMS: readonly MenuItem[] = COMMANDS.filter(({ group }) => group === 'Core').map(
  (command) => ({ label: command.name, command }),
);

function labelsFor({ frame, cursor }: Controller): Labels {
  if (frame.isPasting) return WHILE_PASTING;
  if (cursor.selection) return WHILE_SELECTING;
  return hasSpecies(frame.world.rule) ? UNDER_A_MODEL : UNDER_LIFE;
}

/** The items that follow the core ones. */
export function currentItems(controller: Controller): MenuItem[] {
  const labels: Labels = {
    ...labelsFor(controller),
    Library: 'Gallery',
    SwitchGame: otherGameLabel(controller),
    ...(controller.keptWorlds.isOwnWorldSetAside && { Return: 'Your own world' }),
    Layout: 'Board alone',
    Command: 'All commands',
  };
  return Object.entries(labels).map(([name, label]) => ({
    label,
    command: COMMANDS.find((command) => command.name === name) as Command,
  }));
}
