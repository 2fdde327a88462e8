/** @jsxImportSource preact */
import { Failure, Notice, Skeleton, useLoad } from '@jazb/ui/embed';
import type { VNode } from 'preact';
import { api, type TestIntroduction } from '../api';
import { useRunner } from '../runner';
import type { Offer } from './applicant';

interface OfferedTestProps {
  offer: Offer | { testId: number };
  children: (test: TestIntroduction) => VNode;
}

/** Loads what a test is, for someone who has no sitting yet. */
export function OfferedTest({ offer, children }: OfferedTestProps): VNode {
  const { call } = useRunner();
  const { data, error, reload } = useLoad(offer, () => call(api.getPublicTest, offer));
  if (data) return children(data);
  if (!error) return <Skeleton />;
  if ([404, 410, 422].includes(error.code)) return <Notice icon="alert" heading={error.message} />;
  return <Failure error={error} onRetry={reload} />;
}
