import { useCallback } from 'react';
import { useNavigate, useSearchParams } from 'react-router';

type ParamValue = string | number | null | undefined;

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
        if ((value ?? '') === '') params.delete(name);
        else params.set(name, String(value));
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
