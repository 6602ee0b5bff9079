// Every pattern of plain Life on the plane in Golly's Life and HashLife folders that can keep bgolly
// busy, apart from those of the `plane` section. Lifeboard's own times had no part in the choice.
import { shipped } from './cases.mjs';

const [HASH, QUICK] = ['HashLife', 'QuickLife'];

// A pattern, then a power of two and bgolly's better algorithm for each of two jobs. The first is
// one jump, raised until that took a second, up to 2^40. The second gives every population, and was
// raised until it took about as long as the breeder's.
const PATTERNS = [
  ['HashLife/broken-lines.mc', 20, HASH, 13, HASH],
  ['HashLife/catacryst.mc', 21, HASH, 11, HASH],
  ['HashLife/demonoid-c512-hashlife-friendly.mc.gz', 15, HASH, 6, HASH],
  ['HashLife/gotts-dots.mc', 22, HASH, 12, HASH],
  ['HashLife/hashlife-oddity1.mc', 13, HASH, 11, HASH],
  ['HashLife/hashlife-oddity2.mc', 13, HASH, 11, HASH],
  ['HashLife/hexadecimal.mc.gz', 13, HASH, 7, HASH],
  ['HashLife/jagged.mc', 20, HASH, 12, HASH],
  ['HashLife/jagged2.mc', 18, HASH, 12, HASH],
  ['HashLife/linear-propagator-p237228340.mc.gz', 21, HASH, 7, HASH],
  ['HashLife/loafer-gun-p8388608-linear.mc.gz', 16, HASH, 7, HASH],
  ['HashLife/logarithmic-width.mc', 24, HASH, 12, HASH],
  ['HashLife/metapixel-p216-gun.mc.gz', 15, HASH, 7, HASH],
  ['HashLife/metapixel-parity64.mc.gz', 17, HASH, 8, HASH],
  ['HashLife/mosquito5.mc', 13, HASH, 11, HASH],
  ['HashLife/nick-gotts-1.mc', 16, HASH, 11, HASH],
  ['HashLife/nick-gotts-2.mc', 21, HASH, 12, HASH],
  ['HashLife/puzzle.mc', 13, HASH, 11, HASH],
  ['HashLife/ruler.mc', 36, HASH, 13, HASH],
  ['HashLife/totalperiodic.mc', 19, HASH, 12, HASH],
  ['HashLife/triple-Snark-wick-extruder.rle.gz', 12, QUICK, 11, QUICK],
  ['HashLife/unlimited-novelty.mc', 14, HASH, 11, HASH],
  ['HashLife/wedge-grow.mc', 20, HASH, 12, HASH],
  ['Life/Breeders/one-cell-thick-quadratic-growth-2596x1.rle', 18, HASH, 14, QUICK],
  ['Life/Breeders/p100-H-channel-breeder.rle', 28, HASH, 13, QUICK],
  ['Life/Breeders/pi-blink-breeder2.rle', 25, HASH, 13, QUICK],
  ['Life/Breeders/switch-engine-ping-pong.rle', 22, HASH, 15, QUICK],
  ['Life/Guns/2c5-spaceship-gun-p690.rle', 14, QUICK, 13, QUICK],
  ['Life/Guns/7-in-a-row-Cordership-V-gun.rle', 14, QUICK, 12, QUICK],
  ['Life/Guns/golly-ticker.rle', 15, HASH, 13, QUICK],
  ['Life/Guns/infinite-Corderships-gun.rle.gz', 25, HASH, 15, QUICK],
  ['Life/Methuselahs/ark2.rle', 18, HASH, 15, QUICK],
  ['Life/Methuselahs/iwona.rle', 37, HASH, 15, QUICK],
  ['Life/Methuselahs/justyna.rle', 19, HASH, 15, QUICK],
  ['Life/Methuselahs/natural-LWSS.rle', 17, HASH, 15, QUICK],
  ['Life/Miscellaneous/Cambrian-Explosion.rle', 24, HASH, 12, QUICK],
  ['Life/Miscellaneous/fermat-primes.rle', 17, HASH, 12, QUICK],
  ['Life/Miscellaneous/four-primers.rle.gz', 13, HASH, 11, QUICK],
  ['Life/Miscellaneous/infinity-hotel3.rle', 18, HASH, 14, QUICK],
  ['Life/Miscellaneous/wicks-DRH-2002.rle', 17, QUICK, 14, QUICK],
  ['Life/Oscillators/DRH-oscillators.rle', 13, HASH, 11, QUICK],
  ['Life/Oscillators/billiard-table.rle', 23, HASH, 15, QUICK],
  ['Life/Oscillators/glider-stream-crystal.rle', 32, HASH, 15, QUICK],
  ['Life/Oscillators/honey-farm-hasslers.rle', 21, HASH, 15, QUICK],
  ['Life/Oscillators/low-period.rle', 24, HASH, 14, QUICK],
  ['Life/Oscillators/p103079214841.rle', 25, HASH, 18, QUICK],
  ['Life/Oscillators/phase-shift.rle', 22, HASH, 15, QUICK],
  ['Life/Oscillators/traffic-light-hasslers.rle', 19, HASH, 13, QUICK],
  ['Life/Oscillators/unique-high-period.rle', 22, HASH, 16, QUICK],
  ['Life/Puffers/c4-diagonal-puffer.rle', 16, QUICK, 14, QUICK],
  ['Life/Puffers/line-puffer-superstable.rle', 15, QUICK, 14, QUICK],
  ['Life/Puffers/line-puffer-unstable.rle', 15, QUICK, 14, QUICK],
  ['Life/Puffers/puffer-2c5.rle', 22, HASH, 16, QUICK],
  ['Life/Rakes/c4-sideways-rake.rle', 16, HASH, 12, QUICK],
  ['Life/Rakes/weekender-distaff.rle.gz', 23, HASH, 14, QUICK],
  ['Life/Signal-Circuitry/chase-the-glider.rle', 24, HASH, 13, QUICK],
  ['Life/Signal-Circuitry/constructor-memory-loop.rle', 17, HASH, 14, QUICK],
  ['Life/Signal-Circuitry/constructor-memory-tape.rle', 17, QUICK, 15, QUICK],
  ['Life/Signal-Circuitry/high-bandwidth-telegraph.rle.gz', 11, QUICK, 9, QUICK],
  ['Life/Signal-Circuitry/loafer-mwss-signal-loop.rle.gz', 18, QUICK, 15, QUICK],
  ['Life/Signal-Circuitry/reflectors.rle', 21, HASH, 14, QUICK],
  ['Life/Signal-Circuitry/single-channel-spiral-growth.rle.gz', 12, QUICK, 11, QUICK],
  ['Life/Signal-Circuitry/traffic-lights-extruder.rle', 21, HASH, 12, QUICK],
  ['Life/Spaceships/smallest-low-period.rle', 25, HASH, 15, QUICK],
  ['Life/Syntheses/make-osc-p5-plus.rle', 25, HASH, 16, QUICK],
];

export const SURVEY_CASES = PATTERNS.map(([path, exponent, algorithm]) =>
  shipped(path, exponent, algorithm),
);

export const EVERY_POPULATION_CASES = PATTERNS.map(([path, , , exponent, algorithm]) => ({
  ...shipped(path, exponent, algorithm),
  everyGeneration: true,
}));
