import { type ResumeFilter, resumeFilter } from '@jazb/core/contract/resume-filter';

/** The contract's filter as it is sent. In the address each part has the same name. */
export type Filter = Omit<Partial<ResumeFilter>, 'answers'> & { answers?: string[] };
export type FilterKey = keyof Filter;

export const filterKeys = Object.keys(resumeFilter.shape) as FilterKey[];

/** A part that makes no sense is left out, so that a mangled link still opens its page. */
export function readFilter(params: URLSearchParams, keys: FilterKey[]): Filter {
  const entries = keys.flatMap((key) => {
    const texts = params.getAll(key);
    if (texts.length === 0) return [];
    const schema = resumeFilter.shape[key];
    const value = schema.safeParse(texts).data ?? schema.safeParse(texts[0]).data;
    return value == null ? [] : [[key, key === 'answers' ? texts : value]];
  });
  return Object.fromEntries(entries);
}

/** The named parameters as a query string that is the same in whatever order they were set. */
export function queryOf(params: URLSearchParams, names: string[]): string {
  const pairs = names.flatMap((name) => params.getAll(name).map((text) => [name, text]));
  return String(new URLSearchParams(pairs.sort()));
}
