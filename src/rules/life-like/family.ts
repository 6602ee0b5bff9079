// The family of Life-like rules, which are written as birth and survival conditions, as in B3/S23.
import { CENTRE_INDEX } from '../../core/neighbourhood';
import type { Family, NamedRule } from '../family';
import { describe, explain } from './describe';
import { grading } from './grading-support';
import { parseNotation } from './notation';
import { range } from './range';
import { aliveBits, type LifeLikeRule, nextState } from './rule';

export const NAMED_RULES: readonly NamedRule[] = [
  ['Life', 'B3/S23', "Conway's own: gliders, guns and long-lived chaos"],
  ['HighLife', 'B36/S23', 'Like Life, with a small pattern that copies itself'],
  ['Seeds', 'B2/S', 'No cell survives, yet almost everything explodes'],
  ['Day & Night', 'B3678/S34678', 'Dead regions behave exactly as live ones do'],
  ['Maze', 'B3/S12345', 'Grows outward and sets into corridors'],
  ['Mazectric', 'B3/S1234', 'A maze with longer, straighter corridors'],
  ['Life without Death', 'B3/S012345678', 'Cells never die; blots spread and send out ladders'],
  ['Replicator', 'B1357/S1357', 'Every pattern turns into copies of itself'],
  ['2x2', 'B36/S125', 'Patterns made of 2x2 blocks stay made of them'],
  ['34 Life', 'B34/S34', 'Many small oscillators; large soups boil for ever'],
  ['Diamoeba', 'B35678/S5678', 'Solid diamonds with restless edges'],
  ['Morley', 'B368/S245', 'Settles fast, leaving slow ships and puffers'],
  ['Anneal', 'B4678/S35678', 'A dense soup smooths into rounded islands'],
  ['Coral', 'B3/S45678', 'Creeps outward with the texture of a reef'],
  ['tlife', 'B3/S2-i34q', 'Isotropic: a near relative of Life with a small extra ship'],
  ['Just Friends', 'B2-a/S12', 'Isotropic: two parents give birth unless they touch edges'],
  ["Brian's Brain", '/2/3', 'Generations: cells fire, then rest; ships everywhere'],
  ['Star Wars', '345/2/4', 'Generations: solid walls under steady fire'],
  ['Frogs', '12/34/3', 'Generations: small things that hop about'],
  ['Fireworks', '2/13/21', 'Generations: bursts with long fading trails'],
  ['Hex Life', 'B2/S34H', 'Six neighbours, as on a honeycomb'],
  ['Parity', 'B13/S13V', 'Four neighbours: alive when an odd number of them are'],
].map(([name, notation, description]) => ({ name, notation, description }));

export const lifeLike: Family<LifeLikeRule> = {
  id: 'life-like',
  named: () => NAMED_RULES,
  parse: (text) => parseNotation(text.replaceAll(' ', '')),
  outcomes: (rule, cells) => [nextState(rule, cells[CENTRE_INDEX], aliveBits(cells))],
  describe,
  explain,
  grading,
  range,
  usesChance: () => false,
  bitStepper: (rule) => (state, bits) => nextState(rule, state, bits),
};
