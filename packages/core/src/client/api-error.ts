/** A call that did not succeed. `message` is in the user's language and fit to show. */
export class ApiError extends Error {
  /** The HTTP status or the answer's failure code; 0 when the server could not be reached. */
  readonly code: number;
  /** Messages keyed by field, as `data.title` or `steps.0.name`. */
  readonly errors: Record<string, string>;

  constructor(code: number, message: string, errors: Record<string, string> = {}) {
    super(message);
    this.name = 'ApiError';
    this.code = code;
    this.errors = errors;
  }
}
