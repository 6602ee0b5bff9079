/** The bit of each dot in a braille character, by row and then column. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/**
 * The dots that blessed-contrib's canvas draws on. The canvas's default grid calls the deprecated
 * `new Buffer()`, about which Node prints a warning.
 */
export class BrailleGrid {
  /** The dots of each character, in reading order. */
  readonly characters: Uint8Array;

  /** The size is in dots, of which a character holds two across and four down. */
  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.characters = new Uint8Array((width / 2) * (height / 4));
  }

  set(x: number, y: number): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height)
      this.characters[(y >> 2) * (this.width / 2) + (x >> 1)] |= DOT_BITS[y % 4][x % 2];
  }

  clear(): void {
    this.characters.fill(0);
  }
}
