import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '../actions/button';
import { infiniteScrollGapMs } from '../constants';
import { FieldError } from '../fields/field';
import { Stack } from '../layout/stack';

export interface LoadMoreProps {
  hasMore: boolean;
  /** Return the request's promise, or pass `loading`, so that two never overlap. */
  loadMore: () => unknown;
  loading?: boolean;
  /** Why the last page failed. Automatic loading waits for the user to try again. */
  error?: string;
}

/** The end of a list, a table or a board column: it loads on coming into view, or on a press. */
export function LoadMore({ hasMore, ...rest }: LoadMoreProps): ReactElement | null {
  return hasMore ? <NextPage {...rest} /> : null;
}

function NextPage({ loadMore, loading, error }: Omit<LoadMoreProps, 'hasMore'>): ReactElement {
  const { t } = useLingui();
  const marker = useRef<HTMLDivElement>(null);
  const lastLoadAt = useRef(Number.NEGATIVE_INFINITY);
  const [status, setStatus] = useState<'idle' | 'pending' | 'failed'>('idle');
  const [loadCount, setLoadCount] = useState(0);
  const isBusy = loading || status === 'pending';
  const failure = error ?? (status === 'failed' ? t`This could not be loaded` : undefined);

  async function load(): Promise<void> {
    lastLoadAt.current = Date.now();
    setStatus('pending');
    try {
      await loadMore();
      setStatus('idle');
    } catch {
      setStatus('failed');
    }
    setLoadCount((count) => count + 1);
  }

  const loadAutomatically = useEffectEvent(load);
  // A new observer after each load sees whether the marker is still in view.
  useEffect(() => {
    if (isBusy || failure || !marker.current) return;
    let timer: number | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        window.clearTimeout(timer);
        if (!entries[entries.length - 1]?.isIntersecting) return;
        const wait = lastLoadAt.current + infiniteScrollGapMs - Date.now();
        timer = window.setTimeout(() => loadAutomatically(), Math.max(0, wait));
      },
      { rootMargin: '240px' },
    );
    observer.observe(marker.current);
    return () => {
      window.clearTimeout(timer);
      observer.disconnect();
    };
  }, [isBusy, failure, loadCount]);

  return (
    <Stack ref={marker} gap={2} align="center" css={{ paddingBlock: '$3' }}>
      {failure && !isBusy && <FieldError>{failure}</FieldError>}
      <Button size="sm" loading={isBusy} onClick={load}>
        {failure ? t`Try again` : t`Show more`}
      </Button>
    </Stack>
  );
}
