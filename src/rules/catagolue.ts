// Catagolue spells a rule with only lower-case letters, digits and hyphens, so that it fits in an
// address. Two-state B/S rules, such as `b3s23` and `b2os2m34h`, need no translation.

/** `g4b2s345`. The same order is also written with slashes. */
const GENERATIONS = /^g(\d+)[/_]?(b[\da-z-]*?)[/_]?(s[\da-z-]*?)([hv]?)$/;
/** `r5b34t45s34t58`, whose spans of counts include the middle cell. */
const LARGER_THAN_LIFE = /^(?:g(\d+))?r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/;
/** `r2b0000c0s0001e0`, whose counts are bit masks. A `z` after a mask adds the count 0. */
const HROT = /^(?:g(\d+))?r(\d+)b([\da-f]*)(z?)s([\da-f]*)(z?)$/;

/** The rule in Golly's notation, or undefined if the text is not one of Catagolue's spellings. */
export function notationOfCatagolue(text: string): string | undefined {
  const lower = text.toLowerCase();
  return generations(lower) ?? largerThanLife(lower) ?? hrot(lower);
}

function generations(text: string): string | undefined {
  const [match, states, births, survivals, grid] = GENERATIONS.exec(text) ?? [];
  return match && `${births}/${survivals}/${states}${grid}`;
}

function largerThanLife(text: string): string | undefined {
  const [match, states = '0', range, ...limits] = LARGER_THAN_LIFE.exec(text) ?? [];
  const [births, survivals] = [limits.slice(0, 2), limits.slice(2)].map((span) => span.join('..'));
  return match && `R${range},C${states},M1,S${survivals},B${births},NM`;
}

function hrot(text: string): string | undefined {
  const [match, states = '2', range, births, b0, survivals, s0] = HROT.exec(text) ?? [];
  return match && `R${range},C${states},S${countsIn(survivals, s0)},B${countsIn(births, b0)}`;
}

/** The lowest bit of the hexadecimal mask stands for one neighbour. */
function countsIn(mask: string, zero: string): string {
  const bits = [...BigInt(`0x0${mask}`).toString(2)].reverse();
  const counts = bits.flatMap((bit, index) => (bit === '1' ? [index + 1] : []));
  return (zero ? [0, ...counts] : counts).join();
}
