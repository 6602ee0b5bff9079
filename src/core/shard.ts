import { InputError } from './errors';

/** One of `count` parts into which a search or a sweep is split, to run on several machines. */
export interface Shard {
  /** From 0, although users count from 1. */
  readonly index: number;
  readonly count: number;
}

export const SINGLE_SHARD: Shard = { index: 0, count: 1 };

export const shardName = ({ index, count }: Shard): string => `${index + 1}/${count}`;

export function parseShard(text: string): Shard {
  const [, part, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= count) return { index: part - 1, count };
  throw new InputError(
    `"${text.slice(0, 40)}" is not a shard; write I/N with I from 1 to N, like 3/8`,
  );
}
