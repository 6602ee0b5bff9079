/** Something the user can put right. Its message is one line, shown without a stack trace. */
export class InputError extends Error {}

/** A request past one of the documented limits. */
export class LimitError extends InputError {}

/** An engine has used all the memory it may. Its last whole generation is intact. */
export class MemoryLimitError extends LimitError {
  constructor(bytes: number) {
    const megabytes = Math.ceil(bytes / 2 ** 20);
    super(`the pattern needs more than the memory limit of ${megabytes} MB (see --memory)`);
  }
}

/** An error at one line of a file. */
export class LineError extends InputError {
  constructor(
    line: number,
    readonly reason: string,
  ) {
    super(`line ${line}: ${reason}`);
  }
}

/** Runs `action`, and puts `subject` in front of any input error that it raises. */
export function withErrorContext<T>(subject: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) error.message = `${subject}: ${error.message}`;
    throw error;
  }
}
