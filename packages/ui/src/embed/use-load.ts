import type { ApiError } from '@jazb/core/client';
import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Data> {
  /** The last answer, which stays while the next one loads. */
  data?: Data;
  error?: ApiError;
  isLoading: boolean;
  reload: () => void;
}

/** Loads again whenever `key` changes, and drops an answer that a newer request has overtaken. */
export function useLoad<Data>(key: unknown, load: () => Promise<Data>): Loaded<Data> {
  const [attempt, setAttempt] = useState(0);
  const request = JSON.stringify([key, attempt]);
  const [last, setLast] = useState<{ request?: string; data?: Data; error?: ApiError }>({});

  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setLast({ request, data }),
      (error) => isWanted && setLast(({ data }) => ({ request, data, error })),
    );
    return () => {
      isWanted = false;
    };
  }, [request]);

  const isLoading = last.request !== request;
  return {
    data: last.data,
    error: isLoading ? undefined : last.error,
    isLoading,
    reload: () => setAttempt(attempt + 1),
  };
}
