// Plays a model with creatures plainly, from its YAML, with an object for each cell. It shares no
// code with the product. It follows docs/creatures.md, and docs/engines.md for the random draws.
import { parse } from 'yaml';

export interface Occupant {
  state: string;
  age: number;
  has: Record<string, number>;
}
export interface Place {
  x: number;
  y: number;
  top: Occupant;
  ground?: Occupant;
}
/** Maps a position to the cell that is joined there, or to null beyond a dead edge. */
export type Joins = (x: number, y: number) => readonly [number, number] | null;
type Words = Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

const GOLDEN = 0x9e3779b9;
const LIMIT = 32767;
const BAND = 65536;
const COMPASS: Record<string, number[]> = {
  'north-west': [-1, -1],
  north: [0, -1],
  'north-east': [1, -1],
  west: [-1, 0],
  east: [1, 0],
  'south-west': [-1, 1],
  south: [0, 1],
  'south-east': [1, 1],
};
const METRICS: Record<string, (dx: number, dy: number) => number> = {
  moore: (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)),
  'von-neumann': (dx, dy) => Math.abs(dx) + Math.abs(dy),
  hexagonal: (dx, dy) =>
    dx * dy > 0 ? Math.max(Math.abs(dx), Math.abs(dy)) : Math.abs(dx) + Math.abs(dy),
};

function mix(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

/** A sequence of numbers from 0 up to 1. */
function sequence(start: number) {
  let counter = start;
  return () => mix((counter = (counter + GOLDEN) >>> 0)) / 2 ** 32;
}

const listOf = <Item>(value?: Item | Item[]): Item[] =>
  value === undefined ? [] : ([value].flat() as Item[]);

/** Returns a function that advances the places, which are in reading order, by one generation. */
export function referenceCreatures(text: string, seed: number, width: number, joins: Joins) {
  const model: Words = parse(text);
  const empty: string = model.states[0].name;
  const bare: string | undefined = model.ground?.[0].name;
  const kinds = new Map<string, Words>(
    [...model.states, ...(model.ground ?? [])].map((kind) => [kind.name, kind]),
  );
  const kind = (name: string) => kinds.get(name) as Words;
  const isGround = (name: string) => !model.states.includes(kind(name));
  const value = (word: string | number): number => model.parameters?.[word] ?? Number(word);
  const distance = METRICS[model.neighbours ?? 'moore'];
  const steps = Object.values(COMPASS).filter(([dx, dy]) => distance(dx, dy) === 1);
  const vacant = (): Occupant => ({ state: empty, age: 0, has: {} });
  const beyond: Place = {
    x: NaN,
    y: NaN,
    top: vacant(),
    ground: bare ? { ...vacant(), state: bare } : undefined,
  };

  function at(places: Place[], { x, y }: Place, [dx, dy]: number[]): Place {
    const joined = joins(x + dx, y + dy);
    return joined ? places[joined[1] * width + joined[0]] : beyond;
  }
  const around = (places: Place[], place: Place) => steps.map((step) => at(places, place, step));
  const shows = (place: Place, name: string) =>
    place.top.state === name || place.ground?.state === name;
  const count = (places: Place[], place: Place, name: string) =>
    around(places, place).filter((other) => shows(other, name)).length;

  function holds(condition: string, places: Place[], place: Place, own: Occupant, met: string[]) {
    const [first, second, third] = condition.split(' ');
    if (first === 'moved') return met.length > 0;
    if (first === 'ate') return met.includes(second);
    if (first === 'on') return shows(place, second);
    if (second === 'is') return shows(at(places, place, COMPASS[first]), third);
    let found = first === 'age' ? own.age : own.has[first];
    if (kinds.has(first)) found = count(places, place, first);
    else if (first === 'alike') {
      const occupied = steps.length - count(places, place, empty);
      found = occupied ? count(places, place, own.state) / occupied : 1;
    }
    const sign = found < value(third) ? '<' : found > value(third) ? '>' : '=';
    return second === '!=' ? sign !== '=' : second.includes(sign);
  }

  function fires(
    line: Words,
    places: Place[],
    place: Place,
    own: Occupant,
    met: string[],
    random: () => number,
  ) {
    if (
      !listOf<string>(line.if?.split(' and ')).every((one) => holds(one, places, place, own, met))
    )
      return false;
    const tries = line.per ? count(places, place, line.per) : 1;
    const miss = (1 - value(line.chance ?? 1)) ** tries;
    return miss < 1 && (miss === 0 || random() >= miss);
  }

  function changed(own: Occupant, state: string, random: () => number): Occupant {
    const has = Object.entries(kind(state).has ?? {}).map(([name, range]) => {
      const [least, most = least] = listOf(range as string).map(value);
      return [name, least + Math.floor(random() * (most - least + 1))];
    });
    return { state, age: state === own.state ? own.age : 0, has: Object.fromEntries(has) };
  }

  /** Keeps the steps that end nearest to (1), or furthest from (-1), the nearest cells that are seen. */
  function steer(
    options: number[][],
    places: Place[],
    place: Place,
    names: string[],
    sight: number,
    sign: number,
  ) {
    const seen: number[][] = [];
    for (let dy = -sight; dy <= sight && names.length > 0; dy++) {
      for (let dx = -sight; dx <= sight; dx++) {
        const other = at(places, place, [dx, dy]);
        const isOther = other !== place && other !== beyond;
        if (isOther && distance(dx, dy) <= sight && names.some((name) => shows(other, name)))
          seen.push([dx, dy]);
      }
    }
    const least = Math.min(...seen.map(([dx, dy]) => distance(dx, dy)));
    const nearest = seen.filter(([dx, dy]) => distance(dx, dy) === least);
    const costs = options.map(
      ([x, y]) => sign * Math.min(...nearest.map(([dx, dy]) => distance(dx - x, dy - y))),
    );
    return options.filter((_, index) => costs[index] === Math.min(...costs));
  }

  function neighbourFor(line: Words, places: Place[], place: Place, random: () => number) {
    let options = steps.filter((step) => {
      const other = at(places, place, step);
      return other !== place && other !== beyond && listOf(line.move).includes(other.top.state);
    });
    options = steer(options, places, place, listOf(line.toward), value(line.sight ?? 1), 1);
    options = steer(options, places, place, listOf(line.away), value(line.sight ?? 1), -1);
    return options.length > 0
      ? at(places, place, options[Math.floor(random() * options.length)])
      : undefined;
  }

  function takeTurn(
    places: Place[],
    start: Place,
    lists: Map<string, Place[]>,
    random: () => number,
  ) {
    function put(where: Place, occupant: Occupant) {
      const old = lists.get(where.top.state);
      if (old) old[old.indexOf(where)] = old[old.length - 1];
      old?.pop();
      lists.get(occupant.state)?.push(where);
      where.top = occupant;
    }
    function anywhere(line: Words, own: Place) {
      const all = [...lists].flatMap(([name, list]) =>
        listOf(line.move).includes(name) ? list : [],
      );
      if (all.every((other) => other === own)) return undefined;
      let chosen = own;
      while (chosen === own) chosen = all[Math.floor(random() * all.length)];
      return chosen;
    }

    const own = start.top;
    const met: string[] = [];
    let [place, behind] = [start, undefined as Place | undefined];
    for (const line of kind(own.state).turn) {
      if (!fires(line, places, place, own, met, random)) continue;
      const target =
        line.move &&
        (line.anywhere ? anywhere(line, place) : neighbourFor(line, places, place, random));
      if (target) {
        met.push(target.top.state);
        put(target, own);
        put(place, vacant());
        [place, behind] = [target, place];
      }
      if (line.ground) place.ground = changed(place.ground as Occupant, line.ground, random);
      for (const action of ['add', 'take', 'set']) {
        for (const [name, word] of Object.entries<string>(line[action] ?? {})) {
          const result =
            action === 'set'
              ? value(word)
              : own.has[name] + (action === 'add' ? 1 : -1) * value(word);
          own.has[name] = Math.max(-LIMIT, Math.min(LIMIT, result));
        }
      }
      const cradle =
        line.breed === 'nearby' ? neighbourFor({ move: empty }, places, place, random) : behind;
      if (line.breed && cradle?.top.state === empty) {
        put(cradle, { state: own.state, age: 0, has: { ...own.has } });
        if (line.split) {
          cradle.top.has[line.split] = Math.floor(own.has[line.split] / 2);
          own.has[line.split] -= cradle.top.has[line.split];
        }
      }
      if (!line.to) continue;
      const next = changed(own, line.to, random);
      if (line.to === own.state) place.top = next;
      else put(place, next);
      return;
    }
  }

  return (places: Place[], generation: number): void => {
    const key = [seed, 0, generation].reduce((hash, word) => mix((hash + GOLDEN) ^ word), 0);
    const draw = ({ x, y }: Place, index: number) =>
      mix(mix(key ^ y) + Math.imul(x, GOLDEN) + (index << 24));
    function inOrder(some: Place[], index: number, bandOf: (place: Place) => number) {
      const ranked = some.map((place, n) => {
        const round = draw(place, index) % 256;
        return { place, own: place.top, band: bandOf(place), round, n: round % 2 ? -n : n };
      });
      return ranked.sort((a, b) => a.band - b.band || a.round - b.round || a.n - b.n);
    }

    for (const { top, ground } of places)
      for (const own of listOf(ground).concat(top)) own.age = Math.min(LIMIT, own.age + 1);

    const before = places.map((place) => ({ ...place }));
    before.forEach((place, index) => {
      for (const own of listOf(place.ground).concat(place.top)) {
        let draws = kind(own.state).wanders ? 1 : 0;
        for (const rule of listOf<Words>(model.rules).filter(({ from }) => from === own.state)) {
          const hasFired = fires(rule, before, place, own, [], () => draw(place, draws) / 2 ** 32);
          if (value(rule.chance ?? 1) % 1) draws++;
          if (!hasFired) continue;
          places[index][isGround(rule.to) ? 'ground' : 'top'] = changed(
            own,
            rule.to,
            sequence(draw(place, 254)),
          );
          break;
        }
      }
    });

    const wanderers = places.filter(
      ({ top }, n) => kind(top.state).wanders && kind(before[n].top.state).wanders,
    );
    for (const { place } of inOrder(wanderers, 0, () => 0)) {
      const isFree = (other: Place) =>
        other !== beyond &&
        other.top.state === empty &&
        before[other.y * width + other.x].top.state === empty;
      const free = [...new Set(around(places, place))].filter(isFree);
      const target = free[Math.floor(((draw(place, 0) >>> 10) / 2 ** 22) * free.length)];
      if (target) [target.top, place.top] = [place.top, vacant()];
    }

    const lines: Words[] = model.states.flatMap(({ turn = [] }) => turn);
    const listed = [...kinds.keys()].filter((name) =>
      lines.some((line) => line.anywhere && listOf(line.move).includes(name)),
    );
    const lists = new Map(
      listed.map((name) => [name, places.filter(({ top }) => top.state === name)]),
    );
    const creatures = places.filter(({ top }) => kind(top.state).turn);
    const bandOf = ({ x, y }: Place) => (key % 2 ? -1 : 1) * Math.floor((y * width + x) / BAND);
    for (const { place, own } of inOrder(creatures, 255, bandOf))
      if (place.top === own) takeTurn(places, place, lists, sequence(draw(place, 255)));
  };
}
