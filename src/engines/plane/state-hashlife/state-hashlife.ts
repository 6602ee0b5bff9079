import { BYTE_LEAVES } from '../../../core/quadtree/leaf-kinds';
import type { TableRule } from '../../../rules/table/rule';
import { loadKernel } from '../../../runtime/wasm';
import { loadLookup } from '../../parts/lookup/lookup';
import type { HashLifeKind } from '../hashlife/hashlife';

export const forManyStates = (rule: TableRule): HashLifeKind => ({
  leaves: BYTE_LEAVES,
  loadKernel: (memory) =>
    loadKernel('state-hashlife', { env: { memory }, lookup: loadLookup(rule) }),
});
