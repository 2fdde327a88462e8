// For an editor of a whole list. react-hook-form's own `get` does not start from an array.
import { type FieldError, get } from 'react-hook-form';

/** The errors below a path such as `2` or `2.options`. */
export function errorsAt(errors: object | undefined, path: string | number): object | undefined {
  return get({ errors }, `errors.${path}`);
}

/** The message at a path such as `2.name`, or without one the list's own. */
export function errorAt(errors: object | undefined, path?: string): string | undefined {
  const error = (path ? errorsAt(errors, path) : errors) as FieldError | undefined;
  return error?.message ?? error?.root?.message;
}
