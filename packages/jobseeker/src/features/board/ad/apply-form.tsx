import type { PublicJob } from '@jazb/core/contract/public-jobs';
import { mountApplyForm } from '@jazb/jobboard-widget/apply-form';
import { type ReactElement, useEffect, useRef } from 'react';

export function ApplyPanel({
  job,
  publisher,
}: {
  job: PublicJob;
  publisher: string;
  link: string | null;
}): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  useEffect(
    () => mountApplyForm(host.current as Element, { job, company: job.company.slug, publisher }),
    [job, publisher],
  );
  return <div ref={host} />;
}
