import { type FieldError, get } from 'react-hook-form';

/** For an editor of a whole list: the message at a path such as `2.name`, or the list's own. */
export function errorAt(errors: object | undefined, path?: string): string | undefined {
  const error = (path ? get(errors, path) : errors) as FieldError | undefined;
  return error?.message ?? error?.root?.message;
}
