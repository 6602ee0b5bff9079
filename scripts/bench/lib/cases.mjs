// What is run. `file()` gives a case's input, and makes it first if it is a soup. `algorithm` is
// the fastest of bgolly's for the case. With `everyGeneration`, each population is written out.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lifeboard, scratchFile } from './processes.mjs';

const GOLLY_PATTERNS = '/usr/share/golly/Patterns';

export function shipped(path, exponent, algorithm = 'HashLife') {
  return {
    name: basename(path).replace(/\..*/, ''),
    file: () => join(GOLLY_PATTERNS, path),
    generations: 2n ** BigInt(exponent),
    algorithm,
  };
}

export function soupFile(side, rule = 'B3/S23', edges = 'infinite') {
  const file = scratchFile(`soup-${side}-${rule.replaceAll('/', '_')}-${edges}.rle`);
  const world = ['--size', `${side}x${side}`, '--rule', rule, '--edges', edges];
  if (!existsSync(file))
    lifeboard('run', ...world, '--random', 0.37, '--seed', 1, '-n', 0, '--out', file);
  return file;
}

export function soup(side, generations, algorithm, rule, edges) {
  const name = `${side}x${side} soup${rule ? `, ${rule}` : ''}`;
  return { name, file: () => soupFile(side, rule, edges), generations, algorithm };
}

export const PLANE_CASES = [
  shipped('Life/Methuselahs/lidka-predecessor.rle', 30),
  shipped('Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20),
  shipped('Life/Miscellaneous/twinprimes.rle', 19),
  shipped('HashLife/metapixel-galaxy.mc.gz', 20),
  shipped('HashLife/metacatacryst.mc', 32),
  soup(2048, 4096n, 'QuickLife'),
  { ...shipped('Life/Breeders/breeder.lif', 13), everyGeneration: true },
];

/** Long jobs, and two so short that Node's start decides them. */
export const OTHER_CASES = [
  shipped('Life/Miscellaneous/fermat-primes.rle', 19),
  shipped('Life/Breeders/rake-breeder.rle', 20),
  shipped('Life/Miscellaneous/Cambrian-Explosion.rle', 17),
  shipped('HashLife/hexadecimal.mc.gz', 17),
  shipped('HashLife/gotts-dots.mc', 32),
];

export const RULE_CASES = [
  soup(2048, 4096n, 'QuickLife', 'B3/S234c'),
  soup(512, 512n, 'Generations', '345/2/4'),
];
