// Buffered text that is written while work goes on, such as CSV rows or standard output. Writes
// block until the reader has taken them, so a slow reader never makes text pile up in memory.
import { isStandardOutput, OutputFile } from './files-writing';
import { ClosedPipe } from './interruptions';

const BUFFER_LENGTH = 2 ** 15;

export class TextOutput {
  /** Decides whether work goes on after the reader of `path` has gone. By default it does not. */
  static continuesWithout: (path: string) => boolean = () => false;

  /** Called before text goes out, so that a progress line on the same screen can be erased. */
  beforeFlush?: () => void;
  /** True once the reader of a pipe has gone. Any further text is dropped. */
  isAbandoned = false;
  private buffer = '';

  constructor(private readonly file: OutputFile) {}

  write(text: string): void {
    this.buffer += text;
    if (this.buffer.length >= BUFFER_LENGTH) this.flush();
  }

  isFile(): boolean {
    return this.file.isRegularFile();
  }

  flush(): void {
    const text = this.buffer;
    this.buffer = '';
    if (text === '' || this.isAbandoned) return;
    this.beforeFlush?.();
    if (this.file.write(text)) return;
    this.isAbandoned = true;
    if (!TextOutput.continuesWithout(this.file.path)) throw new ClosedPipe();
  }

  /** Standard output is flushed, but stays open. */
  close(): void {
    if (this === stdout) return this.flush();
    try {
      this.flush();
      this.file.commit();
    } finally {
      this.file.discard();
    }
  }
}

/** All text for standard output goes through this one buffer, which keeps it in order. */
export const stdout = new TextOutput(new OutputFile('-'));

/**
 * Opens a file, or standard output for `-`. The file is written in place, so that it can be watched
 * as it grows and keeps its text after a crash.
 */
export function openTextOutput(path: string): TextOutput {
  if (isStandardOutput(path)) return stdout;
  return new TextOutput(new OutputFile(path, { inPlace: true }));
}
