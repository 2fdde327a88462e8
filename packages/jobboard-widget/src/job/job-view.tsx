/** @jsxImportSource preact */
import {
  Button,
  Failure,
  muted,
  Notice,
  recordVisit,
  row,
  Skeleton,
  stack,
  style,
  title,
  useLoad,
} from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { ApplySection } from '../apply/apply-section';
import { api, type Job } from '../board/api';
import { useBoard } from '../board/board-context';
import { JobSummary } from '../parts/job-summary';
import { Logo, masthead } from '../parts/logo';
import { Duties } from './duties';
import { JobFacts } from './job-facts';
import { ShareLink } from './share-link';

const page = style({ maxWidth: 760, marginInline: 'auto' });
const back = style({ margin: '-$2 -$2 -$3' });

function JobDetail({ job, onOutdated }: { job: Job; onOutdated: () => void }): VNode {
  const { say } = useBoard();
  const application = useRef<HTMLDivElement>(null);
  const goToForm = (): void => {
    application.current?.focus({ preventScroll: true });
    application.current?.scrollIntoView();
  };
  return (
    <>
      <div>
        <div class={masthead}>
          <Logo path={job.company.logo} />
          <div>
            <p class={muted}>{job.company.name}</p>
            <h2 class={title}>
              <bdi>{job.title}</bdi>
            </h2>
          </div>
        </div>
        {job.isGeneral ? (
          <p class={muted}>
            {say(msg`We keep your resume, and get in touch when a job suits you.`)}
          </p>
        ) : (
          <JobSummary job={job} />
        )}
      </div>
      {!job.isGeneral && (
        <>
          <div class={row}>
            <Button look="solid" onClick={goToForm}>
              {say(msg`Apply now`)}
            </Button>
            <ShareLink jobId={job.id} />
          </div>
          <JobFacts job={job} />
          <Duties html={job.duties} />
        </>
      )}
      <div tabIndex={-1} ref={application}>
        <ApplySection job={job} company={job.company.slug} onOutdated={onOutdated} />
      </div>
    </>
  );
}

export interface JobViewProps {
  jobId: number;
  /** Absent when the widget shows one job and no list. */
  onBack?: () => void;
  /** Replaces the message that the company has no such job. */
  onUnknown?: () => void;
}

export function JobView({ jobId, onBack, onUnknown }: JobViewProps): VNode {
  const { say, emit, call, host, options } = useBoard();
  const { company, publisher: slug = '' } = options;
  const {
    data: job,
    error,
    reload,
  } = useLoad(jobId, () =>
    company ? call(api.getPublicJob, { id: jobId, company }) : call(api.getAd, { id: jobId, slug }),
  );
  const view = useRef<HTMLElement>(null);

  // A linked job may prove to be another widget's, and a lone job is just part of its page.
  const takesFocus = onBack && (!onUnknown || !!job || error?.code === 410);
  useLayoutEffect(() => {
    if (!takesFocus || !view.current) return;
    view.current.focus({ preventScroll: true });
    const { top } = view.current.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) view.current.scrollIntoView();
  }, [!takesFocus]);

  useEffect(() => {
    if (!job) return;
    emit('jazb:ready');
    emit('jazb:job-opened', { jobId });
    const { link, publisher, recordVisits = true } = options;
    if (recordVisits) recordVisit(call, host, { jobId, link, publisher });
  }, [job?.id]);

  useEffect(() => {
    if (error?.code === 404 && onUnknown) onUnknown();
    else if (error) emit('jazb:error', { code: error.code, jobId });
  }, [error]);

  const content = (): VNode => {
    if (job) return <JobDetail job={job} onOutdated={reload} />;
    if (!error || (error.code === 404 && onUnknown)) return <Skeleton />;
    const isGone = error.code === 404 || error.code === 410;
    if (isGone) return <Notice icon="job" heading={error.message} />;
    return <Failure error={error} onRetry={reload} />;
  };

  return (
    <article class={`${stack} ${page}`} tabIndex={-1} aria-label={job?.title} ref={view}>
      {onBack && (
        <div class={back}>
          <Button look="plain" icon="back" onClick={onBack}>
            {say(msg`All jobs`)}
          </Button>
        </div>
      )}
      {content()}
    </article>
  );
}
