/** A file's bytes, which need not all be in memory. */
export interface Source {
  readonly length: number;
  /** Fills as much of `target` as it can from byte `start` on, and gives how much that was. */
  copy(target: Uint8Array, start: number): number;
}

export const inMemory = (bytes: Buffer): Source => ({
  length: bytes.length,
  copy: (target, start) => bytes.copy(target, 0, start),
});

export function partOf(source: Source, start: number, end = source.length): Buffer {
  const part = Buffer.allocUnsafe(Math.min(end, source.length) - start);
  return part.subarray(0, source.copy(part, start));
}
