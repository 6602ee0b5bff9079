// The HashLife kernel for rules with more than two states. It reuses the recursion, memo and
// collector of hashlife/kernel, with leaves of 4x4 cells at one byte each.
//
// That code assumes leaves of 16x16 cells. So this file adds two to every level and exponent that
// it passes on, as if the world were four times as wide and took four times as many generations.
import { expectStagedTree as expectStagedTreeAt } from '../../hashlife/kernel/staging';
import { topOf } from '../../hashlife/kernel/nodes';
import { requestLeaf } from '../../hashlife/kernel/requests';
import { exponent } from '../../hashlife/kernel/results';
import {
  begin as beginAt,
  beginMosaic as beginMosaicAt,
  useBaseCase,
} from '../../hashlife/kernel/step';
import { QUADS_BY_LEVEL } from '../../hashlife/kernel/counters';
import { straddleVertically, straddleHorizontally } from '../../../parts/lookup/kernel/blocks';
import { evolvedMiddle } from '../../../parts/lookup/kernel/lookup';

export * from '../../hashlife/kernel/exports';

const EXTRA_LEVELS = 2;

useBaseCase(requestResults, requestMiddle);

function requestResults(quads: usize, count: usize, results: usize): void {
  for (let place: usize = 0; place < count; place++) {
    const quad = quads + place * 16;
    const middle = evolvedMiddle(
      topOf(load<u32>(quad, 0)),
      topOf(load<u32>(quad, 4)),
      topOf(load<u32>(quad, 8)),
      topOf(load<u32>(quad, 12)),
      exponent > EXTRA_LEVELS,
    );
    requestLeaf(middle, i32x4.splat(0), results + place * 4);
  }
}

function requestMiddle(nw: u32, ne: u32, sw: u32, se: u32, destination: usize): void {
  const middle = straddleVertically(
    straddleHorizontally(topOf(nw), topOf(ne)),
    straddleHorizontally(topOf(sw), topOf(se)),
  );
  requestLeaf(middle, i32x4.splat(0), destination);
}

export function begin(root: u32, level: i32, stepExponent: i32): void {
  beginAt(root, level + EXTRA_LEVELS, stepExponent + EXTRA_LEVELS);
}

export function beginMosaic(pieces: usize, level: i32, passes: u32): void {
  beginMosaicAt(pieces, level + EXTRA_LEVELS, passes);
}

export function expectStagedTree(records: u32, root: u32, level: i32): bool {
  return expectStagedTreeAt(records, root, level + EXTRA_LEVELS);
}

export function quadCountsAddress(): usize {
  return QUADS_BY_LEVEL + EXTRA_LEVELS * 8;
}
