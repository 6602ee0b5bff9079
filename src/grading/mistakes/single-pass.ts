// Recognises a program that makes one pass over one grid, and moves each wanderer (such as a farmer)
// as soon as it meets it. A wanderer that moves ahead of the pass is met again, and moves again.
//
// The grids do not show the wanderers' paths, but the other species never move. So when the pass
// reaches a cell, its earlier neighbours hold their printed states and its later ones their old
// states, and all that is unknown is which of the empty ones hold a wanderer at that moment.
// program.ts defines `Program` and its `omission`.
import { CENTRE_INDEX } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import { cellsAround, neighbourTableFor, OUTSIDE } from './neighbour-table';
import { outcomeLookupFor } from './outcome-lookup';
import type { Program, TranscriptStep } from './program';

/** Tests whether every printed cell is possible, given some placing of the wanderers around it. */
export function fitsSinglePass(program: Program, step: TranscriptStep): boolean {
  const { rule, omission } = program;
  const { before, found } = step;
  const { width } = before;
  const wanderer = rule.states.findIndex(({ wanders }) => wanders);
  const outcomesFor = outcomeLookupFor(rule, program.weights);
  const neighbourTable = neighbourTableFor(program.lookup, before);
  // The empty cells that a wanderer may have entered before the pass reaches them.
  const mayBeEntered = new Set<number>();
  // How many more wanderers there are after the step than before. This mistake never loses one.
  let surplus = 0;

  for (let cell = 0; cell < before.states.length; cell++) {
    const [was, now] = [before.states[cell], found.states[cell]];
    const around = cellsAround(neighbourTable, width, cell);
    const mayHoldWanderer = (near: number): boolean =>
      near < cell ? found.states[near] === wanderer : mayBeEntered.has(near);
    const seen = around.map((near) =>
      near === OUTSIDE || mayHoldWanderer(near)
        ? EMPTY
        : (near < cell ? found : before).states[near],
    );
    seen[CENTRE_INDEX] = was;
    const possible = new Set(outcomesFor(seen));
    around.forEach((near, place) => {
      if (place === CENTRE_INDEX || near === OUTSIDE || !mayHoldWanderer(near)) return;
      seen[place] = wanderer;
      for (const outcome of outcomesFor(seen)) possible.add(outcome);
    });
    if (omission?.skips(cell % width, Math.floor(cell / width), before, was, now)) {
      possible.clear();
      possible.add(omission.leftover(step)?.states[cell] ?? EMPTY);
    }
    if (was === wanderer || mayBeEntered.has(cell)) {
      possible.add(EMPTY).add(wanderer);
      for (const near of around)
        if (near > cell && before.states[near] === EMPTY) mayBeEntered.add(near);
    }
    // A later wanderer may step back into a cell that the pass has left empty.
    const mayStepBack = (near: number): boolean =>
      near > cell && (before.states[near] === wanderer || before.states[near] === EMPTY);
    if (possible.has(EMPTY) && around.some(mayStepBack)) possible.add(wanderer);
    if (!possible.has(now)) return false;
    surplus += Number(now === wanderer) - Number(was === wanderer);
  }
  return surplus >= 0;
}
