// Steps a cell under a Golly rule file, straight from the file's text and the definitions in Golly's
// help. It shares nothing with the product's reader, which compiles tables to bit masks.

/** `square` is a cell and its eight neighbours, in reading order. */
type Stepper = (square: number[]) => number;

const [NW, N, NE, W, C, E, SW, S, SE] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A transition lists the neighbours in this order, which is clockwise. */
const TABLE_NEIGHBOURS = {
  Moore: [N, NE, E, SE, S, SW, W, NW],
  vonNeumann: [N, E, S, W],
  hexagonal: [N, E, SE, S, W, NW],
  oneDimensional: [W, E],
};
const TREE_INPUTS = { 4: [N, W, E, S, C], 8: [NW, NE, SW, SE, N, W, E, S, C] };

const setting = (lines: string[], name: string) =>
  lines.find((line) => line.startsWith(name))!.replace(/^\w+\s*[:=]\s*/, '');

function treeStepper(lines: string[]): Stepper {
  const nodes = lines.filter((line) => /^\d/.test(line)).map((line) => line.split(/\s+/).slice(1));
  const inputs = TREE_INPUTS[setting(lines, 'num_neighbors')];
  return (square) =>
    inputs.reduce((node, input) => Number(nodes[node][square[input]]), nodes.length - 1);
}

/** The neighbours' states in every arrangement that the symmetry allows, other than `permute`. */
function arrangements(ring: number[], symmetry: string): number[][] {
  const turns = Number(/^rotate(\d)/.exec(symmetry)?.[1] ?? 1);
  const rotations = Array.from({ length: turns }, (_, turn) =>
    ring.map((_, n) => ring[(n + (turn * ring.length) / turns) % ring.length]),
  );
  const mirrored = ([first, ...rest]: number[]) =>
    rest.length === 1 ? [rest[0], first] : [first, ...rest.reverse()];
  return symmetry.includes('reflect') ? [...rotations, ...rotations.map(mirrored)] : rotations;
}

/** Whether the states can be dealt out so that each set of allowed states gets one of its own. */
function fitsInSomeOrder([allowed, ...others]: number[][], states: number[]): boolean {
  if (!allowed) return true;
  return [...new Set(states)].some(
    (state) =>
      allowed.includes(state) &&
      fitsInSomeOrder(others, states.toSpliced(states.indexOf(state), 1)),
  );
}

/**
 * A variable that occurs more than once in a transition has one value throughout. Golly writes the
 * transition out for each such value, changing the alphabetically first variable fastest.
 */
function expand(entries: string[], variables: Map<string, number[]>): number[][][] {
  const isBound = (entry, index) => variables.has(entry) && entries.indexOf(entry) !== index;
  const slowest = entries.filter(isBound).sort().at(-1);
  if (!slowest) return [entries.map((entry) => variables.get(entry) ?? [Number(entry)])];
  return variables.get(slowest)!.flatMap((value) =>
    expand(
      entries.map((entry) => (entry === slowest ? `${value}` : entry)),
      variables,
    ),
  );
}

function tableStepper(lines: string[]): Stepper {
  const neighbours = TABLE_NEIGHBOURS[setting(lines, 'neighborhood')];
  const symmetry = setting(lines, 'symmetries');
  const variables = new Map<string, number[]>();
  const transitions: number[][][] = [];
  for (const line of lines.filter((line) => !line.includes(':'))) {
    const words = line.match(/^\d+$/.test(line) ? /\d/g : /\w+/g)!;
    if (words[0] !== 'var') transitions.push(...expand(words, variables));
    else {
      const values = words.slice(2).flatMap((word) => variables.get(word) ?? Number(word));
      variables.set(words[1], values);
    }
  }
  return (square) => {
    const ring = neighbours.map((place) => square[place]);
    const fits = (sets: number[][]) =>
      symmetry === 'permute'
        ? fitsInSomeOrder(sets, ring)
        : arrangements(ring, symmetry).some((states) =>
            states.every((state, n) => sets[n].includes(state)),
          );
    const first = transitions.find(
      ([centre, ...rest]) => centre.includes(square[C]) && fits(rest.slice(0, -1)),
    );
    return first ? first.at(-1)![0] : square[C];
  };
}

export function ruleFileStepper(text: string): Stepper {
  const [, kind, body] = /^@(TABLE|TREE)\b([^@]*)/m.exec(text.replace(/#.*/g, ''))!;
  const lines = body.split('\n').flatMap((line) => line.trim() || []);
  return kind === 'TREE' ? treeStepper(lines) : tableStepper(lines);
}
