// The kinds of parameter that several commands share.
import { InputError } from '../../core/errors';
import { type Point, type Rect, rectBetween } from '../../core/geometry';
import { parseCoordinate, parseCount } from '../../core/numbers';
import { completePath } from '../../platform/folders';
import type { Controller } from '../controller/controller';
import type { CommandParameter } from './command';

/**
 * Parses one number for each word of `names`, and pairs them up as points on the board. Numbers are
 * separated by spaces or, as the status line writes them, by commas: `3 4` or `3,4`.
 */
function parsePoints(text: string, names: string, { cursor }: Controller): Point[] {
  const count = names.split(' ').length;
  // Spaces are tried first, so that the commas in `1,000 2,000` stay thousands separators.
  const words = [text.split(/\s*,\s+|\s+,?/), text.split(/[,\s]+/)].find(
    (split) => split.length === count,
  );
  if (!words) throw new InputError(`"${text}" is not ${names}`);
  const numbers = words.map(parseCoordinate);
  return Array.from({ length: count / 2 }, (_, n) =>
    cursor.checkOnBoard({ x: numbers[2 * n], y: numbers[2 * n + 1] }),
  );
}

export const place: CommandParameter<Point> = {
  name: 'X Y',
  isNumeric: true,
  parse: (text, controller) => parsePoints(text, 'X Y', controller)[0],
  prefill: ({ cursor }) => `${cursor.at.x} ${cursor.at.y}`,
};

export const placeOrCursor: CommandParameter<Point> = {
  ...place,
  prefill: undefined,
  defaultValue: ({ cursor }) => cursor.at,
};

/** A hotkey acts on the cursor's cell at once, but the menu asks which cell is meant. */
export const cellToChange: CommandParameter<Point> = {
  ...placeOrCursor,
  hint: 'The column, then the row',
  menuPrefill: place.prefill,
};

export const rectangle: CommandParameter<Rect> = {
  name: 'X1 Y1 X2 Y2',
  isNumeric: true,
  hint: 'Two corners, both included',
  parse(text, controller) {
    const [first, second] = parsePoints(text, this.name, controller);
    return rectBetween(first, second);
  },
  defaultValue: ({ cursor }) => cursor.selection?.rect,
  prefill({ frame, cursor }) {
    const { x, y, width, height } = frame.extent ?? {
      ...cursor.at,
      width: 1n,
      height: 1n,
    };
    return [x, y, x + width - 1n, y + height - 1n].join(' ');
  },
};

export function count<Default extends bigint | null>(
  name: string,
  defaultValue: Default,
): CommandParameter<bigint | Default> {
  return { name, isNumeric: true, parse: parseCount, defaultValue: () => defaultValue };
}

export function file(
  prefill: (controller: Controller) => string,
  hint: string,
): CommandParameter<string> {
  return { name: 'FILE', hint, prefill, parse: (text) => text, completions: completePath };
}

export function startingWith(typed: string, names: readonly string[]): string[] {
  return names.filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
}

/** A name that may be left out, in which case the command receives null. */
export function optionalName(
  name: string,
  names: (controller: Controller) => string[],
): CommandParameter<string | null> {
  return {
    name,
    parse: (text) => text,
    defaultValue: () => null,
    completions: (typed, controller) => startingWith(typed, names(controller)),
  };
}

/** `on` or `off`. If it is left out, the setting is reversed. */
export function onOrOff(isOn: (controller: Controller) => boolean): CommandParameter<boolean> {
  return {
    name: 'on|off',
    parse(text): boolean {
      if (/^(on|off)$/i.test(text)) return text.toLowerCase() === 'on';
      throw new InputError(`"${text}" is not on or off`);
    },
    defaultValue: (controller) => !isOn(controller),
    completions: (typed) => startingWith(typed, ['on', 'off']),
  };
}
