import { adPath } from '@jazb/core/contract/board-address';
import type { PublicJob } from '@jazb/core/contract/public-jobs';
import { jobFacts } from '@jazb/core/domain';
import { Button, EmptyState, PageLoader, RichText, Row, Skeleton, Stack, styled } from '@jazb/ui';
import {
  Loaded,
  lazyPart,
  read,
  recordVisit,
  sessions,
  useOperation,
  useSearchParam,
  useSetSearchParams,
} from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { BriefcaseBusiness, Send } from 'lucide-react';
import { type ReactElement, Suspense, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { boardApi, useBoard, useHostedBoard, useServedAnswers } from '../../../shared';
import { useSiteTitle } from '../use-site-title';
import { AdHeading } from './ad-heading';

const ApplyPanel = lazyPart(async () => (await import('../../apply')).ApplyPanel);
const UnlessApplied = lazyPart(async () => (await import('../applied')).UnlessApplied);
const ShareButton = lazyPart(async () => (await import('./share-button')).ShareButton);

const Body = styled(Stack, { gap: '$5', padding: '$4', '@md': { padding: '$6' } });

const Facts = styled('dl', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(max(128px, 30%), 1fr))',
  gap: '$4',
  padding: '$4',
  borderRadius: '$lg',
  backgroundColor: '$subtle',
  '& dt': { color: '$textMuted', fontSize: '$sm' },
  '& dd': { fontWeight: '$medium', overflowWrap: 'anywhere' },
});

/** Within reach however far the ad has been read. */
const Actions = styled(Row, {
  position: 'sticky',
  bottom: 0,
  padding: '$3 $4',
  borderBlockStart: '1px solid $border',
  backgroundColor: '$surface',
  '@md': { paddingInline: '$6' },
  '@lg': { display: 'none' },
});

export interface AdProps {
  jobId: number;
  publisherId: number;
  /** False for the first of a list, which is shown without anyone having opened it. */
  isAsked: boolean;
  isWholePage?: boolean;
}

function OpenAd({
  job,
  publisherId,
  isAsked,
  isWholePage,
}: AdProps & { job: PublicJob }): ReactElement {
  const { t, i18n } = useLingui();
  const { path } = useHostedBoard();
  const [link] = useSearchParam('link');
  const isApplying = useSearchParam('apply')[0] !== null && isAsked;
  const setParams = useSetSearchParams();
  const form = useRef<HTMLDivElement>(null);
  const facts = jobFacts(job, i18n);
  const isLoggedIn = useStore(sessions.jobseeker.$isAuthenticated);

  useEffect(() => {
    const visit = { jobId: job.id, publisher: String(publisherId), link };
    if (isAsked) recordVisit(read, location.origin, visit);
  }, [isAsked, job.id, publisherId, link]);

  useEffect(() => {
    if (!isApplying) return;
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView();
  }, [isApplying]);

  const applyButton = (
    <Button
      variant="primary"
      size="lg"
      icon={<Send />}
      css={{ '@belowLg': { flex: 1 } }}
      onClick={() => setParams({ apply: 1, jobId: isWholePage ? null : job.id })}
    >
      {t`Apply now`}
    </Button>
  );
  const actions = !isApplying && (
    <>
      <Suspense fallback={applyButton}>
        {isLoggedIn ? <UnlessApplied jobId={job.id}>{applyButton}</UnlessApplied> : applyButton}
      </Suspense>
      <Suspense>
        <ShareButton title={job.title} path={adPath(path, publisherId, job)} />
      </Suspense>
    </>
  );

  return (
    <article>
      <Body>
        <AdHeading job={job} as={isWholePage ? 'h1' : 'h2'} />
        {actions && <Row css={{ '@belowLg': { display: 'none' } }}>{actions}</Row>}
        {facts.length > 0 && (
          <Facts>
            {facts.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </Facts>
        )}
        <RichText html={job.duties} />
        {isApplying && (
          // Tall from the start, so that it can be scrolled to before the form has arrived.
          <div ref={form} tabIndex={-1} style={{ minHeight: '70vh', outline: 0 }}>
            <Suspense fallback={<PageLoader />}>
              <ApplyPanel job={job} publisher={String(publisherId)} link={link} />
            </Suspense>
          </div>
        )}
      </Body>
      {actions && <Actions>{actions}</Actions>}
    </article>
  );
}

export function Ad(props: AdProps): ReactElement {
  const { t } = useLingui();
  const { jobId, publisherId, isWholePage } = props;
  const { path, slug } = useHostedBoard();
  const { ad } = useServedAnswers();
  const served = ad?.id === jobId && { fallbackData: { code: 200, message: '', ...ad } };
  // Not again on focus: a closing job must not take away a form that is being filled.
  const options = { revalidateOnFocus: false, revalidateOnReconnect: false, ...served };
  const query = useOperation(boardApi.getAd, { slug: String(publisherId), id: jobId }, options);
  const refusal = [404, 410].includes(query.error?.code ?? 0) ? query.error?.message : undefined;
  const boardName = useBoard(slug).data?.name;
  useSiteTitle(isWholePage ? (refusal ?? query.data?.title) : undefined, boardName);

  if (refusal) {
    return (
      <EmptyState
        tone="neutral"
        icon={<BriefcaseBusiness />}
        titleAs={isWholePage ? 'h1' : 'h2'}
        title={refusal}
        action={
          <Button asChild variant="primary">
            <Link to={path}>{t`See other jobs`}</Link>
          </Button>
        }
      />
    );
  }
  const placeholder = (
    <Body>
      <Skeleton height={48} width="60%" />
      <Skeleton height={96} />
      <Skeleton height={280} />
    </Body>
  );
  return (
    <Loaded query={query} placeholder={placeholder}>
      {(job) => <OpenAd {...props} job={job} />}
    </Loaded>
  );
}
