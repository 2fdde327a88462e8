/** @jsxImportSource preact */
import { WrongAttribute } from '@jazb/ui/embed';
import type { VNode } from 'preact';
import type { TestOptions } from '../options';
import { renderRunner } from '../runner';
import { Sitting } from '../sitting/sitting';
import { takeHandedApplicant } from './applicant';
import { ForCompany } from './for-company';
import { ForOneself } from './for-oneself';

function wayIn({ test: testId, company, job, linkId, resumeId }: TestOptions): VNode {
  if (!testId) return <WrongAttribute name="test" />;
  if (Number.isNaN(job)) return <WrongAttribute name="job" />;
  if (linkId) return <Sitting link={{ linkId, testId, resumeId: resumeId || null }} />;
  if (!company) return <ForOneself testId={testId} />;
  return <ForCompany offer={{ testId, company, jobId: job }} handed={takeHandedApplicant()} />;
}

export function renderTest(element: Element, options: TestOptions): () => void {
  return renderRunner(element, options, wayIn(options));
}
