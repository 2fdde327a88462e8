import { useCallback } from 'react';
import { useNavigate, useSearchParams } from 'react-router';

type Scalar = string | number | boolean;
/** A list repeats its name. */
type ParamValue = Scalar | readonly Scalar[] | null | undefined;

export interface ParamOptions {
  /** Adds a history entry, so that Back undoes the change, as when a panel opens. */
  push?: boolean;
}

/** Changes several parameters at once and keeps the rest. An empty value removes one. */
export function useSetSearchParams(): (
  changes: Record<string, ParamValue>,
  options?: ParamOptions,
) => void {
  const navigate = useNavigate();
  return useCallback(
    (changes, { push } = {}) => {
      const params = new URLSearchParams(window.location.search);
      for (const [name, value] of Object.entries(changes)) {
        const [first = '', ...others] = [value ?? ''].flat();
        if (first === '') params.delete(name);
        else params.set(name, String(first));
        for (const other of others) params.append(name, String(other));
      }
      navigate({ search: String(params) }, { replace: !push, preventScrollReset: true });
    },
    [navigate],
  );
}

/** State that lives in the address, such as a filter or a tab. */
export function useSearchParam(
  name: string,
  options?: ParamOptions,
): [string | null, (value: ParamValue) => void] {
  const [params] = useSearchParams();
  const setParams = useSetSearchParams();
  return [params.get(name), (value) => setParams({ [name]: value }, options)];
}

/** The same for a record's id. Anything that is not an id reads as null. */
export function useIdParam(
  name: string,
  options?: ParamOptions,
): [number | null, (id: number | null) => void] {
  const [text, setText] = useSearchParam(name, options);
  return [/^[1-9]\d{0,8}$/.test(text ?? '') ? Number(text) : null, setText];
}
