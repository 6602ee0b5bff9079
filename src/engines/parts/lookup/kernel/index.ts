// The kernel that steps cells under a rule table or rule tree. It has its own memory, and is called
// by other kernels. blocks.ts defines block and core.
import { nextCore } from './cache';
import { straddleVertically, straddleHorizontally, joinCores } from './blocks';

export { nextCore, useHashCache, useArrayCache } from './cache';
export { ruleAddress, setInput, useTable, useTree } from './rule';

/** Returns the block in the middle of four blocks, one or two generations later. */
export function evolvedMiddle(nw: v128, ne: v128, sw: v128, se: v128, isTwice: bool): v128 {
  const north = straddleHorizontally(nw, ne);
  const south = straddleHorizontally(sw, se);
  const n = nextCore(north);
  const w = nextCore(straddleVertically(nw, sw));
  const c = nextCore(straddleVertically(north, south));
  const e = nextCore(straddleVertically(ne, se));
  const s = nextCore(south);
  return joinCores(
    coreOf(joinCores(nextCore(nw), n, w, c), isTwice),
    coreOf(joinCores(n, nextCore(ne), c, e), isTwice),
    coreOf(joinCores(w, c, nextCore(sw), s), isTwice),
    coreOf(joinCores(c, e, s, nextCore(se)), isTwice),
  );
}

function coreOf(block: v128, isStepped: bool): u32 {
  if (isStepped) return nextCore(block);
  // The core is bytes 5, 6, 9 and 10 of the block.
  return i32x4.extract_lane(i8x16.swizzle(block, i32x4.splat(0x0a090605)), 0);
}
