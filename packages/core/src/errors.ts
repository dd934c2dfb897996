/** The machine-readable category of an error. Codes are stable; messages may change. */
export type ErrorCode =
  | 'ambiguous-columns'
  | 'ambiguous-number'
  | 'invalid-data'
  | 'invalid-goal'
  | 'invalid-option'
  | 'invalid-table'
  | 'no-valid-fit'
  | 'not-converged'
  | 'study-differs'
  | 'too-few-runs'
  | 'too-large'
  | 'unknown-block'
  | 'unknown-column'
  | 'unreachable'
  | 'unreadable-file'
  | 'unreadable-model'
  | 'unsupported';

/** How a message refers to options and rows. A front end has its own flags and row numbers. */
export interface MessageNotation {
  /** An option of the library, with a value if one is given: `sheet`, or `inputs: ["a","b"]`. */
  formatOption(this: void, name: string, value?: string | readonly string[]): string;
  /** The number of the row at a zero-based `index`. */
  getRowNumber(this: void, index: number): number;
}

/** A message that can be written in any notation. */
export type MessageTemplate = (notation: MessageNotation) => string;

const LIBRARY_NOTATION: MessageNotation = {
  formatOption: (name, value) =>
    value === undefined ? `the option ${name}` : `${name}: ${JSON.stringify(value)}`,
  getRowNumber: (index) => index + 1,
};

/**
 * The one error that Ridgeline throws. Its message gives the location, the value and the remedy.
 *
 * @example
 * ```ts
 * import { RidgelineError } from '@ridgeline/core';
 *
 * const error = new RidgelineError('too-few-runs', 'There are 2 runs, and 3 are needed. Add a run.');
 * console.log(error.code, error.message);
 * ```
 */
export class RidgelineError extends Error {
  override readonly name = 'RidgelineError';
  readonly code: ErrorCode;
  readonly #template: MessageTemplate;

  /** A `message` that mentions an option or a row can be a template, for `formatMessage`. */
  constructor(code: ErrorCode, message: string | MessageTemplate, options?: ErrorOptions) {
    const template = typeof message === 'string' ? (): string => message : message;
    super(template(LIBRARY_NOTATION), options);
    this.code = code;
    this.#template = template;
  }

  /** The message in a front end's notation. What `notation` omits is written as in `message`. */
  formatMessage(notation: Partial<MessageNotation>): string {
    return this.#template({ ...LIBRARY_NOTATION, ...notation });
  }

  /** By name, since a plug-in may throw one from its own copy of this package. */
  static override [Symbol.hasInstance](value: unknown): value is RidgelineError {
    return value instanceof Error && value.name === 'RidgelineError';
  }
}

/** The result of `action`, or undefined if it throws the code `unsupported`. */
export function ignoreUnsupported<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof RidgelineError && error.code === 'unsupported') return undefined;
    throw error;
  }
}

/** A warning returned with a result. `message` gives the observation and the remedy. */
export interface Warning {
  readonly code: string;
  readonly message: string;
}

const NOTE_CODES = [
  'block-column',
  'column-left-out',
  'missing-value',
  'rows-left-out',
  'large-table',
  'hidden-cells',
];

/**
 * Tests whether a warning concerns how a table was read, rather than the result.
 *
 * @param warning - The warning to classify by its `code`.
 * @returns True for a note about the table.
 * @example
 * ```ts
 * import { isNote } from '@ridgeline/core';
 *
 * console.log(isNote({ code: 'missing-value', message: 'Row 3 has no yield.' })); // true
 * ```
 */
export function isNote({ code }: Warning): boolean {
  return NOTE_CODES.includes(code);
}
