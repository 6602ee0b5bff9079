/**
 * A hash table from nodes to nodes, neither of which may be 0. It exists because with a `Map`, the
 * lookups took half the time of copying a tree.
 */
export class NodeMap {
  /** Pairs of a key and its value, probed linearly. */
  private pairs = new Int32Array(16);
  private size = 0;

  /** Returns 0 if the key is absent. */
  get(key: number): number {
    return this.pairs[this.placeOf(key) + 1];
  }

  /** The key must be new. */
  add(key: number, value: number): void {
    if (++this.size * 4 > this.pairs.length) this.grow();
    this.put(key, value);
  }

  private placeOf(key: number): number {
    const { pairs } = this;
    // Fibonacci hashing: the top bits of the product choose a pair.
    let place = (Math.imul(key, 0x9e3779b1) >>> (Math.clz32(pairs.length) + 2)) * 2;
    while (pairs[place] !== 0 && pairs[place] !== key) place = (place + 2) & (pairs.length - 1);
    return place;
  }

  private put(key: number, value: number): void {
    const place = this.placeOf(key);
    this.pairs[place] = key;
    this.pairs[place + 1] = value;
  }

  private grow(): void {
    const old = this.pairs;
    this.pairs = new Int32Array(old.length * 4);
    for (let place = 0; place < old.length; place += 2)
      if (old[place] !== 0) this.put(old[place], old[place + 1]);
  }
}
