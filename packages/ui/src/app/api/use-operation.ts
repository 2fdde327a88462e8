import type { ApiError } from '@jazb/core/client';
import type { AnswerOf, Endpoint, InputOf } from '@jazb/core/contract/operation';
import { useEffect, useId, useRef } from 'react';
import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import { useLocale } from '../../provider/use-locale';
import { read } from './call';

export interface QueryOptions<Data> extends SWRConfiguration<Data, ApiError> {
  /** Skips what an earlier visit cached. An edit form needs it: it reads its values only once. */
  fresh?: boolean;
}

export type Query<Data> = SWRResponse<Data, ApiError>;

function nameOf({ method, path }: Endpoint): string {
  return `${method} ${path}`;
}

/** Asking again cannot change a refusal. */
function isWorthRetrying({ code }: ApiError): boolean {
  return code === 0 || code >= 500;
}

/** Caches what `fetcher` returns under the operation, `variant` and the language. */
export function useQuery<Data>(
  operation: Endpoint,
  variant: object | null,
  fetcher: () => Promise<Data>,
  { fresh, ...options }: QueryOptions<Data> = {},
): Query<Data> {
  const locale = useLocale();
  const visit = useId();
  const key = variant && [nameOf(operation), variant, locale, fresh && visit];
  const request = nameOf(operation) + JSON.stringify(variant);
  // A change of language keeps the screen, and what is typed in it, until the new words arrive.
  const last = useRef<{ request: string; data?: Data }>(null);
  const query = useSWR<Data, ApiError>(key, fetcher, {
    fallbackData: last.current?.request === request ? last.current.data : undefined,
    revalidateOnMount: true,
    shouldRetryOnError: isWorthRetrying,
    ...options,
  });
  useEffect(() => {
    last.current = { request, data: query.data };
  });
  return query;
}

/** An operation's answer, kept fresh. With a null input it waits. */
export function useOperation<Op extends Endpoint>(
  operation: Op,
  input: InputOf<Op> | null,
  options?: QueryOptions<AnswerOf<Op>>,
): Query<AnswerOf<Op>> {
  return useQuery(operation, input, () => read(operation, input as InputOf<Op>), options);
}

/** After a change, fetches these operations again wherever they are shown, with any input. */
export async function revalidate(...operations: Endpoint[]): Promise<void> {
  const names = operations.map(nameOf);
  await mutate((key) => Array.isArray(key) && names.includes(key[0]));
}
