// The first two parts of a step: every cell grows older, and then the model's rules fire together.
// ../layout.ts defines the terms and the records of the compiled model.
import { Header, Line, Plane, Range, State } from '../layout';
import {
  ages,
  bitsBefore,
  capacity,
  ground,
  groundAges,
  hasGround,
  numbers,
  seenGround,
  seenStates,
  states,
} from './board';
import { thresholdOf, triesFor } from './conditions';
import { address, includes, setting, stateRecord, word } from './program';
import { drawOfCell, NUMBERS_DRAW, randomBelow, startSequence } from './random';

/**
 * Copies one layer's states and ages from the last generation, and adds one to the ages. `blank` is
 * the layer's empty or bare state, which is the only one that may not age.
 */
function ageLayer(from: usize, to: usize, first: i32, end: i32, blank: i32): void {
  const ageless = i8x16.splat(includes(setting(Header.Ageless), blank) ? <i8>blank : -1);
  // A layer's ages follow its states.
  const oldAges = from + capacity;
  const newAges = to + capacity;
  for (let cell = first; cell < end; cell += 16) {
    const cells = v128.load(from + cell);
    const years = v128.andnot(i8x16.splat(1), i8x16.eq(cells, ageless));
    const low = i16x8.add_sat_s(v128.load(oldAges + cell * 2), i16x8.extend_low_i8x16_u(years));
    const high = i16x8.add_sat_s(
      v128.load(oldAges + cell * 2, 16),
      i16x8.extend_high_i8x16_u(years),
    );
    v128.store(to + cell, cells);
    v128.store(newAges + cell * 2, low);
    v128.store(newAges + cell * 2, high, 16);
  }
}

/** Gives a cell the starting numbers of a state, from the current sequence of random numbers. */
export function giveStartingNumbers(cell: i32, state: i32): void {
  if (!setting(Header.HasNumbers)) return;
  let number = numbers + cell * 8;
  store<u64>(number, 0);
  const end = address(stateRecord(state), State.NumbersEnd);
  for (
    let range = address(stateRecord(state), State.Numbers);
    range < end;
    range += Range.Size * 4
  ) {
    store<i16>(number, word(range, Range.Least) + randomBelow(word(range, Range.Count)));
    number += 2;
  }
}

/** Tries a rule on a cell, and returns whether it fired. */
function tryRule(rule: usize, cell: i32, isGround: bool): bool {
  const ownAges = isGround ? groundAges : ages;
  const tries = triesFor(rule, cell, ownAges, 0);
  if (tries == 0) return false;
  const threshold = thresholdOf(rule, tries);
  if (threshold != 0 && drawOfCell(cell, word(rule, Line.Draw)) < threshold) return false;
  const to = word(rule, Line.To);
  store<u8>((isGround ? ground : states) + cell, to);
  if (to != word(rule, Line.From)) store<i16>(ownAges + cell * 2, 0);
  if (isGround) return true;
  startSequence(drawOfCell(cell, NUMBERS_DRAW));
  giveStartingNumbers(cell, to);
  return true;
}

/** The lanes of sixteen cells that have the state and the age that a rule asks for. */
function candidates(rule: usize, cells: usize, cellAges: usize): v128 {
  const least = i16x8.splat(<i16>word(rule, Line.LeastAge));
  const most = i16x8.splat(<i16>word(rule, Line.MostAge));
  const low = v128.load(cellAges);
  const high = v128.load(cellAges, 16);
  const isOutOfRange = i8x16.narrow_i16x8_s(
    v128.or(i16x8.lt_s(low, least), i16x8.gt_s(low, most)),
    v128.or(i16x8.lt_s(high, least), i16x8.gt_s(high, most)),
  );
  const hasState = i8x16.eq(v128.load(cells), i8x16.splat(<i8>word(rule, Line.From)));
  return v128.andnot(hasState, isOutOfRange);
}

/**
 * Makes the cells from `first`, a multiple of 16, up to `end` one step older and fires their rules.
 * `previous` is the address of the last generation.
 */
export function applyRules(previous: usize, first: i32, end: i32): void {
  const bare = setting(Header.Bare);
  ageLayer(seenStates, states, first, end, 0);
  if (hasGround) ageLayer(seenGround, ground, first, end, bare);
  if (setting(Header.HasNumbers))
    memory.copy(
      numbers + first * 8,
      previous + Plane.Numbers * capacity + first * 8,
      (end - first) * 8,
    );

  const firstRule = <usize>setting(Header.Rules);
  const endRule = <usize>setting(Header.RulesEnd);
  for (let block = first; block < end; block += 16) {
    // The low 16 bits mark the cells whose upper layer a rule has decided, and the rest their ground.
    let decided = 0;
    for (let rule = firstRule; rule < endRule; rule += Line.Size * 4) {
      const isGround = hasGround && word(rule, Line.From) >= bare;
      const shift = isGround ? 16 : 0;
      const cells = (isGround ? seenGround : seenStates) + block;
      const lanes = candidates(rule, cells, (isGround ? groundAges : ages) + block * 2);
      for (let bits = bitsBefore(end, block, lanes) & ~(decided >> shift); bits; bits &= bits - 1)
        if (tryRule(rule, block + ctz(bits), isGround)) decided |= 1 << (shift + ctz(bits));
    }
  }
}
