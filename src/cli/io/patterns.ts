// How subcommands find the patterns to work on, and go through them.
import { fstatSync } from 'node:fs';
import { InputError } from '../../core/errors';
import { fileError, readStandardInput, STANDARD_INPUT } from '../../platform/files-reading';
import { systemFor } from '../../platform/system';
import { stdout } from '../../platform/text-output';
import { printJson, printMessage, STATUS_BAD_INPUT } from './output';

/** Cron jobs and scripts often connect a pipe that stays empty, so that does not count as input. */
export function hasRedirectedInput(): boolean {
  const input = fstatSync(0);
  try {
    return (systemFor().isPipe(input) || input.isFile()) && readStandardInput().length > 0;
  } catch (error) {
    throw fileError('standard input', error);
  }
}

/** The pattern to use when none is named: standard input, unless the start is to be random. */
export function defaultPattern({ random }: { random?: number | true }): string | undefined {
  return random === undefined && hasRedirectedInput() ? STANDARD_INPUT : undefined;
}

/** Returns the default pattern, and refuses to go on if the world would be empty. */
export function requirePattern(options: { random?: number | true }): string | undefined {
  const source = defaultPattern(options);
  if (source !== undefined || options.random !== undefined) return source;
  throw new InputError('name a pattern, or add --random; see --help');
}

/** Bad input in one pattern is reported and sets the exit status, but the others still run. */
export async function forEachPattern<Source extends string | undefined>(
  sources: readonly Source[],
  asJson: boolean,
  action: (source: Source, index: number) => void | Promise<void>,
): Promise<void> {
  for (const [index, source] of sources.entries()) {
    try {
      await action(source, index);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (asJson) printJson({ file: source ?? null, error: error.message });
      stdout.flush();
      printMessage(error.message);
      process.exitCode = STATUS_BAD_INPUT;
    }
    stdout.flush();
  }
}
