// The short forms and other common names of library patterns and named objects.
import { nameKey } from '../core/text';

/** The aliases, keyed by the pattern's own name. */
export const ALIASES: Readonly<Record<string, readonly string[]>> = {
  'lightweight-spaceship': ['lwss'],
  'middleweight-spaceship': ['mwss'],
  'heavyweight-spaceship': ['hwss'],
  'gosper-glider-gun': ['gosper', 'gosper-gun', 'glider-gun', 'ggg', 'p30-gun'],
  'simkin-glider-gun': ['simkin', 'simkin-gun', 'p120-gun'],
  'new-gun': ['p46-gun'],
  'ak94-gun': ['ak94', 'p94-gun'],
  'eater-1': ['eater', 'fishhook'],
  'eater-5': ['twit', 'tub-with-tail-eater'],
  'p4-bumper': ['bumper'],
  'p8-bouncer': ['bouncer'],
  'aircraft-carrier': ['carrier'],
  beehive: ['hive'],
  'honey-farm': ['hf'],
  'traffic-light': ['tl'],
  'integral-sign': ['integral'],
  'long-snake': ['python'],
  'half-bakery': ['bi-loaf'],
  'ship-tie': ['half-fleet'],
  pentadecathlon: ['pd'],
  'figure-eight': ['figure-8'],
  'koks-galaxy': ['galaxy'],
  'octagon-2': ['octagon', 'octagon-ii'],
  'octagon-iv': ['octagon-4'],
  'clock-ii': ['clock-2'],
  'queen-bee-shuttle': ['qbs'],
  'twin-bees-shuttle': ['tbs'],
  'lw-emulator': ['lightweight-emulator'],
  'mw-emulator': ['middleweight-emulator'],
  'hw-emulator': ['heavyweight-emulator'],
  'mw-volcano': ['middleweight-volcano'],
  'pi-heptomino': ['pi'],
  'r-pentomino': ['f-pentomino'],
  'block-laying-switch-engine': ['blse'],
  'glider-producing-switch-engine': ['gpse'],
};

export const aliasesOf = (name: string): readonly string[] => ALIASES[name] ?? [];

/** Tests whether `typed` is the entry's name, its title or an alias, in any spelling. */
export function isCalled(
  { name, title = name }: { name: string; title?: string },
  typed: string,
): boolean {
  const key = nameKey(typed);
  return [name, title, ...aliasesOf(name)].some((one) => nameKey(one) === key);
}
