/** The hobby's own words that Identify uses, for someone who meets them there first. */
const GLOSSARY: readonly (readonly [used: RegExp, meaning: string])[] = [
  [/^apgcode /, "apgcode: a pattern's code in catalogues, which Lifeboard can also open"],
  [/\bspeed \S*c\b/, 'c: a speed of one cell a generation'],
  [/, mod \d/, 'mod: generations until it is back, if turned or flipped will do'],
  [/, heat \d/, 'heat: births and deaths in an average generation'],
  [
    /^Rotor /,
    "rotor: the cells that change; stator: those that stay alive; volatility: the rotor's share",
  ],
];

/** The meaning of each such word in these lines. */
export function glossaryFor(lines: readonly string[]): string[] {
  const met = GLOSSARY.filter(([used]) => lines.some((line) => used.test(line)));
  return met.map(([, meaning]) => `(${meaning})`);
}
