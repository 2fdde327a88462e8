/** @jsxImportSource preact */
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, type SittingKey } from '../api';
import { useRunner } from '../runner';
import { Introduction } from '../sitting/introduction';
import { Sitting } from '../sitting/sitting';
import { OfferedTest } from './offered-test';
import { StartAfresh } from './start-afresh';
import { useRemembered } from './use-remembered';

/** Nothing but this browser holds the key, so it is kept beyond the tab. */
export function ForOneself({ testId }: { testId: number }): VNode {
  const { call, say } = useRunner();
  const [link, setLink] = useRemembered<SittingKey>(`own.${testId}`, 'localStorage');
  const [hasAgreed, setHasAgreed] = useState(false);

  const open = async (): Promise<void> => {
    const { linkId } = await call(api.openOwnSitting, { testId });
    setHasAgreed(true);
    setLink({ linkId, testId, resumeId: null });
  };

  if (!link) {
    return (
      <OfferedTest offer={{ testId }}>
        {(test) => <Introduction test={test} onAgree={open} />}
      </OfferedTest>
    );
  }
  return (
    <>
      <Sitting link={link} hasAgreed={hasAgreed} />
      <StartAfresh
        question={say(msg`Want to take it from the beginning?`)}
        warning={say(msg`This device will forget the present answers and result.`)}
        onConfirm={() => setLink(null)}
      />
    </>
  );
}
