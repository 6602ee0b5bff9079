// A forecast is the population in each of the next eight generations, as eight 32-bit words. That
// is the size of a leaf, so it is stored as one, and the memo and the collector treat it like any
// other result.
//
// A quad's forecast counts the cells in the area of its north-west node, shifted eight cells to the
// south-east. For a quad of leaves that area is its middle. For a larger quad the forecast is the
// sum of four smaller ones.
import { BATCH, batchSize, expectParts, partsOf } from './frames';
import { bottomOf, childrenOf, topOf } from './nodes';
import { straddleVertically, straddleHorizontally, middle } from './quads';
import { addQuery, QUERIES, lookUpQueries } from './queries';
import { resolveLeaves, prefetchRecords, requestLeaf } from './requests';

/** Queries the forecasts of the four smaller quads that start at the north-west node's children. */
export function splitForecasts(frame: usize, speed: v128): void {
  const end = partsOf(frame);
  let at = QUERIES;
  prefetchRecords(frame + BATCH, end);
  for (let quad = frame + BATCH, parts = end; quad < end; quad += 16, parts += 16) {
    const nw = childrenOf(load<u32>(quad, 0));
    const ne = childrenOf(load<u32>(quad, 4));
    const sw = childrenOf(load<u32>(quad, 8));
    const se = childrenOf(load<u32>(quad, 12));
    at = addQuery(at, nw, speed, parts);
    at = addQuery(at, straddleHorizontally(nw, ne), speed, parts + 4);
    at = addQuery(at, straddleVertically(nw, sw), speed, parts + 8);
    at = addQuery(at, middle(nw, ne, sw, se), speed, parts + 12);
  }
  expectParts(frame, 4 * batchSize(frame));
  lookUpQueries(frame, at);
}

/** Adds with saturation: a count that overflows 32 bits stays at the maximum. */
function addSaturating(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.min_u(a, v128.not(b)), b);
}

/** Replaces each quad's four partial forecasts with their sum. */
export function addForecasts(frame: usize): void {
  const parts = partsOf(frame);
  prefetchRecords(parts, parts + batchSize(frame) * 16);
  for (let place: usize = 0; place < batchSize(frame); place++) {
    const a = load<u32>(parts + place * 16, 0);
    const b = load<u32>(parts + place * 16, 4);
    const c = load<u32>(parts + place * 16, 8);
    const d = load<u32>(parts + place * 16, 12);
    requestLeaf(
      addSaturating(addSaturating(topOf(a), topOf(b)), addSaturating(topOf(c), topOf(d))),
      addSaturating(
        addSaturating(bottomOf(a), bottomOf(b)),
        addSaturating(bottomOf(c), bottomOf(d)),
      ),
      parts + place * 4,
    );
  }
  resolveLeaves();
}
