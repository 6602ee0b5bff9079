import { channelsOf } from '../colour';
import type { Pixels } from './pixels';

/** The part of gifenc that Lifeboard uses. The package has no type declarations. */
interface Encoder {
  writeHeader(): void;
  writeFrame(data: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
  reset(): void;
}

/**
 * Encodes a looping GIF one frame at a time, without keeping the frames. They all share one
 * palette.
 */
export class GifEncoder {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded only when it is used
  private readonly encoder: Encoder = require('gifenc').GIFEncoder({ auto: false });
  private isFirst = true;

  constructor(private readonly millisecondsPerFrame: number) {}

  frame({ data, width, height, palette }: Pixels): Uint8Array {
    const { encoder, isFirst } = this;
    if (isFirst) encoder.writeHeader();
    encoder.writeFrame(data, width, height, {
      first: isFirst,
      palette: isFirst ? palette.map(channelsOf) : undefined,
      colorDepth: Math.ceil(Math.log2(palette.length)),
      delay: this.millisecondsPerFrame,
    });
    this.isFirst = false;
    return this.take();
  }

  end(): Uint8Array {
    this.encoder.finish();
    return this.take();
  }

  private take(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.reset();
    return bytes;
  }
}
