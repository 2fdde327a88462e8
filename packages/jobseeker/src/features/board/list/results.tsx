import { adPath, queryOf, type Search } from '@jazb/core/contract/board-address';
import type { Board, BoardJobRow } from '@jazb/core/contract/boards';
import {
  Button,
  EmptyState,
  LoadMore,
  Row,
  Skeleton,
  Stack,
  styled,
  Text,
  useBreakpoint,
} from '@jazb/ui';
import { Loaded, useIdParam, usePagedOperation, useSetSearchParams } from '@jazb/ui/app';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { BellPlus, SearchX } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import { boardApi, seekerPaths, useHostedBoard, useServedAnswers } from '../../../shared';
import { Ad } from '../ad/ad';
import { JobCard } from './job-card';

const Columns = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '$4',
  '@lg': { gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)' },
});

const Pane = styled('div', {
  position: 'sticky',
  top: '$4',
  maxHeight: 'calc(100vh - 32px)',
  overflowY: 'auto',
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$surface',
});

const placeholder = (
  <Columns>
    <Stack gap={2} css={{ paddingBlockStart: '$12' }}>
      {[1, 2, 3, 4].map((row) => (
        <Skeleton key={row} height={112} />
      ))}
    </Stack>
  </Columns>
);

export interface ResultsProps {
  board: Board;
  search: Search;
  onClear: () => void;
}

export function Results({ board, search, onClear }: ResultsProps): ReactElement {
  const { t } = useLingui();
  const { path } = useHostedBoard();
  const location = useLocation();
  const isWide = useBreakpoint('lg');
  const [chosenId] = useIdParam('jobId');
  const setParams = useSetSearchParams();
  const given = queryOf(search);
  const { list } = useServedAnswers();
  const { query, paging } = usePagedOperation(
    boardApi.listPublisherJobs,
    { ...Object.fromEntries(given), slug: board.slug },
    list?.search === String(given) && list.page.publisher.id === board.id
      ? { fallbackData: list.page }
      : {},
  );

  if (chosenId && !isWide) {
    const pathname = adPath(path, board.id, { id: chosenId, title: '' });
    return <Navigate to={{ pathname, search: location.search }} replace />;
  }

  /** A card is a link to the ad's own page, which a new tab and a phone follow. */
  function openBeside(event: MouseEvent, { id }: BoardJobRow): void {
    if (!isWide || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setParams({ jobId: id, apply: null });
  }

  const alertButton = (
    <Button asChild size="sm" variant="soft" icon={<BellPlus />}>
      <Link to={`${seekerPaths.alerts}?new=1&board=${board.slug}&${given}`}>
        {t`Tell me of new ads`}
      </Link>
    </Button>
  );
  const isFiltered = String(given) !== '';

  return (
    <Loaded query={query} placeholder={placeholder}>
      {({ data: jobs, total }) => {
        const openId = chosenId ?? jobs[0]?.id;
        if (!openId) {
          return (
            <EmptyState
              icon={<SearchX />}
              title={isFiltered ? t`No jobs were found` : t`No job is advertised here yet`}
              description={isFiltered && t`Try other words, or fewer filters.`}
              action={
                <Row wrap justify="center">
                  {isFiltered && (
                    <Button size="sm" onClick={onClear}>{t`Clear the filters`}</Button>
                  )}
                  {alertButton}
                </Row>
              }
            />
          );
        }
        return (
          <Stack gap={3}>
            <Row justify="between">
              <Text role="status" weight="medium">
                {t`${plural(total, { one: '# job', other: '# jobs' })}`}
              </Text>
              {alertButton}
            </Row>
            <Columns>
              <div>
                <Stack as="ul" gap={2} css={{ margin: 0, padding: 0, listStyle: 'none' }}>
                  {jobs.map((job) => (
                    <li key={job.id}>
                      <JobCard
                        job={job}
                        to={adPath(path, board.id, job)}
                        isCurrent={isWide && job.id === openId}
                        onClick={(event) => openBeside(event, job)}
                      />
                    </li>
                  ))}
                </Stack>
                <LoadMore {...paging} />
              </div>
              {isWide && (
                <Pane key={openId} role="region" aria-label={t`Job details`} tabIndex={0}>
                  <Ad jobId={openId} publisherId={board.id} isAsked={chosenId !== null} />
                </Pane>
              )}
            </Columns>
          </Stack>
        );
      }}
    </Loaded>
  );
}
