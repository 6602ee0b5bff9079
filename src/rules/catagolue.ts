// Translates the rule names of Catagolue, the online census of Life objects, to Golly's notation.
// Catagolue uses only lower-case letters, digits and hyphens, so that a rule fits in a URL.
// Two-state B/S rules, such as `b3s23` and `b2os2m34h`, need no translation.

/** A Generations rule, such as `g4b2s345`. Its parts may be separated by slashes. */
const GENERATIONS = /^g(\d+)[/_]?(b[\da-z-]*?)[/_]?(s[\da-z-]*?)([hv]?)$/;
/** A Larger than Life rule, such as `r5b34t45s34t58`. Its counts include the centre cell. */
const LARGER_THAN_LIFE = /^(?:g(\d+))?r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/;
/**
 * A higher-range outer-totalistic (HROT) rule, such as `r2b0000c0s0001e0`. Its neighbour counts are
 * bit masks, and a `z` after a mask adds the count 0.
 */
const HROT = /^(?:g(\d+))?r(\d+)b([\da-f]*)(z?)s([\da-f]*)(z?)$/;

/** The rule in Golly's notation, or undefined if the text is not one of Catagolue's spellings. */
export function notationOfCatagolue(text: string): string | undefined {
  const lower = text.toLowerCase();
  return translateGenerations(lower) ?? translateLargerThanLife(lower) ?? translateHrot(lower);
}

function translateGenerations(text: string): string | undefined {
  const [match, states, births, survivals, grid] = GENERATIONS.exec(text) ?? [];
  return match && `${births}/${survivals}/${states}${grid}`;
}

function translateLargerThanLife(text: string): string | undefined {
  const [match, states = '0', range, ...limits] = LARGER_THAN_LIFE.exec(text) ?? [];
  const [births, survivals] = [limits.slice(0, 2), limits.slice(2)].map((span) => span.join('..'));
  return match && `R${range},C${states},M1,S${survivals},B${births},NM`;
}

function translateHrot(text: string): string | undefined {
  const [match, states = '2', range, births, b0, survivals, s0] = HROT.exec(text) ?? [];
  return match && `R${range},C${states},S${countsIn(survivals, s0)},B${countsIn(births, b0)}`;
}

/** Lists the counts in a hexadecimal mask, whose lowest bit stands for one neighbour. */
function countsIn(mask: string, zero: string): string {
  const bits = [...BigInt(`0x0${mask}`).toString(2)].reverse();
  const counts = bits.flatMap((bit, index) => (bit === '1' ? [index + 1] : []));
  return (zero ? [0, ...counts] : counts).join();
}
