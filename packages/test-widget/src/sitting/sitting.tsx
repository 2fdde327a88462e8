/** @jsxImportSource preact */
import { Failure, Notice, Skeleton, useLoad } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { api, type SittingKey, type SittingView } from '../api';
import { useRunner } from '../runner';
import { Ending } from './ending';
import { Running } from './running';
import { type Shelf, shelfOf } from './shelf';
import { Waiting } from './waiting';

interface SittingProps {
  link: SittingKey;
  /** The introduction has been read and agreed to already. */
  hasAgreed?: boolean;
  /** In place of this device's storage. */
  shelf?: Shelf;
}

export function Sitting({ link, hasAgreed, shelf: givenShelf }: SittingProps): VNode {
  const { call, emit, host, say } = useRunner();
  const shelf = useMemo(() => givenShelf ?? shelfOf(host, link), [link]);
  const [latest, setLatest] = useState<SittingView>();
  const [isTimeUp, setIsTimeUp] = useState(false);
  const { data, error, isLoading, reload } = useLoad(link, async () => {
    const view = await call(api.getSitting, link);
    // What is on the shelf then belongs to an earlier sitting of the same test.
    if (view.state === 'waiting') shelf.clear();
    return hasAgreed && view.state === 'waiting' && view.practice.length === 0 ? start() : view;
  });

  async function start(): Promise<SittingView> {
    const started = await call(api.startSitting, link);
    if (started.state === 'running') emit('jazb:test-started', link.testId);
    return started;
  }
  const end = (ended?: SittingView): void => {
    setLatest(ended);
    if (!ended) reload();
    if (ended?.state === 'answered') emit('jazb:test-finished', link.testId);
  };

  if (error && [404, 422].includes(error.code)) {
    return (
      <Notice
        icon="alert"
        heading={say(msg`This link is not valid`)}
        text={say(msg`Check that it was copied whole, or ask the company for a new one.`)}
      />
    );
  }
  if (error) return <Failure error={error} onRetry={reload} />;
  const view = latest ?? data;
  if (!view || isLoading) return <Skeleton />;
  if (view.state === 'waiting')
    return <Waiting view={view} hasAgreed={hasAgreed} onStart={() => start().then(setLatest)} />;
  if (view.state === 'running')
    return (
      <Running
        link={link}
        view={view}
        shelf={shelf}
        isTimeUp={isTimeUp}
        onTimeUp={() => setIsTimeUp(true)}
        onEnd={end}
      />
    );
  return <Ending view={view} isTimeUp={isTimeUp} shelf={shelf} />;
}
