// The family of Golly's rule tables and trees, with the two that are built in. Their states are
// numbered as in Golly, so that its patterns run on them.
import type { Family, NamedRule } from '../family';
import { describe, explain } from './describe';
import { isRuleFile, readRuleFile } from './read';
import { nextState, type TableRule } from './rule';

const WIREWORLD = `@RULE WireWorld
Brian Silverman's model of circuits: an electron, a head with a tail behind it, runs along a wire.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,1,2,3}
var b={a}
var c={a}
var d={a}
var e={a}
var f={a}
var g={a}
var h={a}
var s={0,2,3}
var t={s}
var u={s}
var v={s}
var w={s}
var x={s}
var y={s}
1,a,b,c,d,e,f,g,h,2 # a head always turns into a tail
2,a,b,c,d,e,f,g,h,3 # a tail always turns back into wire
3,1,s,t,u,v,w,x,y,1 # wire beside just one head carries it on
3,1,1,s,t,u,v,w,x,1 # wire beside just two heads carries them on

@NAMES
0 empty
1 head
2 tail
3 wire

@COLORS
1 70 160 255
2 235 235 235
3 220 130 30
`;

const LANGTONS_ANT = `@RULE Langtons-Ant
Chris Langton's ant turns right on a white square and left on a black one. Then it flips the
square's colour and steps forward. Ants that step onto the same square vanish.

@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var a={0,1,2,3,4,5,6,7,8,9}
var b={a}
var c={a}
var d={a}
# Squares by the colour that they are about to have.
var white={0,6,7,8,9}
var black={1,2,3,4,5}
# Ants by the way that they are about to go, and all the other states.
var north={5,7}
var east={2,8}
var south={3,9}
var west={4,6}
var notNorth={0,1,east,south,west}
var notEast={0,1,north,south,west}
var notSouth={0,1,north,east,west}
var notWest={0,1,north,east,south}

white,notSouth,notWest,north,notEast,2 # an ant steps north onto white
white,notSouth,notWest,notNorth,east,3 # an ant steps east onto white
white,south,notWest,notNorth,notEast,4 # an ant steps south onto white
white,notSouth,west,notNorth,notEast,5 # an ant steps west onto white
black,notSouth,notWest,north,notEast,6 # an ant steps north onto black
black,notSouth,notWest,notNorth,east,7 # an ant steps east onto black
black,south,notWest,notNorth,notEast,8 # an ant steps south onto black
black,notSouth,west,notNorth,notEast,9 # an ant steps west onto black
white,a,b,c,d,0 # no lone ant arrives, and an ant leaves a black square white
black,a,b,c,d,1 # no lone ant arrives, and an ant leaves a white square black

@NAMES
0 white
1 black
2 ant north on white
3 ant east on white
4 ant south on white
5 ant west on white
6 ant north on black
7 ant east on black
8 ant south on black
9 ant west on black

@COLORS
229 72 77 229 72 77
1 150 160 175
`;

const TEXTS = new Map([
  ['WireWorld', WIREWORLD],
  ['Langtons-Ant', LANGTONS_ANT],
]);

export const NAMED_TABLES: readonly NamedRule[] = [
  ['WireWorld', 'WireWorld', 'Table: electrons run along wires, through diodes and gates'],
  [
    "Langton's Ant",
    'Langtons-Ant',
    'Table: an ant wanders for 10,000 steps, then builds a highway',
  ],
].map(([name, notation, description]) => ({ name, notation, description }));

const parsedTables = new Map<string, TableRule>();

export function builtInTable(name: string): TableRule | null {
  const text = TEXTS.get(name);
  if (text && !parsedTables.has(name)) parsedTables.set(name, readRuleFile(text));
  return parsedTables.get(name) ?? null;
}

export const isBuiltIn = ({ name, text }: TableRule): boolean => TEXTS.get(name) === text;

export const tables: Family<TableRule> = {
  id: 'table',
  named: () => NAMED_TABLES,
  parse: builtInTable,
  parseText: (text) => (isRuleFile(text) ? readRuleFile(text) : null),
  isSavedByName: isBuiltIn,
  outcomes: (rule, cells) => [nextState(rule, cells)],
  describe,
  explain,
  usesChance: () => false,
};
