import {
  type ComparedTest,
  getTestComparison,
  listTestResults,
} from '@jazb/core/contract/test-reports';
import { limits, type TestKind } from '@jazb/core/domain';
import { Badge, Box, EmptyState, LoadMore, Select, Text } from '@jazb/ui';
import { Limits, PrintButton } from '@jazb/ui/test-report';
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Columns3 } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Loaded,
  NotFound,
  Page,
  useIdParam,
  useOperation,
  usePagedOperation,
  useSearchParam,
  useSetSearchParams,
} from '../../shared';
import { ComparisonTable } from './comparison-table';

const traitGuide = msg`Each number says how many people in a hundred score lower. Higher is not better, and small differences mean nothing.`;
const describingGuide = msg`In order of name. These results describe people, and do not rank them.`;
const scoreGuide = msg`In order of score, among this job's candidates. Equal scores share a rank.`;
const guides: Record<TestKind, MessageDescriptor> = {
  bigFiveShort: traitGuide,
  bigFiveLong: traitGuide,
  typeIndicator: describingGuide,
  workStyle: describingGuide,
  matrices: scoreGuide,
  custom: scoreGuide,
};

function Results({ jobId, test }: { jobId: number; test: ComparedTest }): ReactElement {
  const { i18n } = useLingui();
  const [asked, setSort] = useSearchParam('sort');
  const sort = test.measures.find(({ id, canSort }) => canSort && id === asked)?.id ?? null;
  const { query, paging } = usePagedOperation(
    listTestResults,
    { id: jobId, testId: test.id, sort, perPage: limits.pageSize },
    { keepPreviousData: true },
  );
  return (
    <>
      <Text as="p" tone="muted">
        {i18n._(guides[test.kind])}
      </Text>
      <Loaded query={query}>
        {({ data }) => <ComparisonTable test={test} rows={data} sort={sort} onSort={setSort} />}
      </Loaded>
      <LoadMore {...paging} />
      {test.limits.length > 0 && <Limits limits={test.limits} />}
    </>
  );
}

export function ComparisonPage(): ReactElement {
  const { t } = useLingui();
  const [jobId] = useIdParam('jobId');
  const [testId] = useIdParam('testId');
  const setParams = useSetSearchParams();
  const query = useOperation(getTestComparison, jobId ? { id: jobId } : null);
  if (!jobId) return <NotFound />;

  const { job, tests = [] } = query.data ?? {};
  const test = testId ? tests.find(({ id }) => id === testId) : tests[0];
  return (
    <Page
      title={t`Compare test results`}
      meta={
        test && (
          <Badge
            tone="accent"
            css={{ display: 'none', fontSize: '$md', '@media print': { display: 'inline-flex' } }}
          >
            <bdi>{test.name}</bdi>
          </Badge>
        )
      }
      description={job && (job.isPool ? t`Talent pool` : <bdi>{job.title}</bdi>)}
      back={
        job?.isPool
          ? { to: '/resumes', label: t`Resumes` }
          : { to: `/jobs/pipeline?jobId=${jobId}`, label: t`Pipeline` }
      }
      actions={
        tests.length > 0 && (
          <>
            <Box data-screen-only css={{ width: 220, '@sm': { width: 280 } }}>
              <Select
                aria-label={t`Test`}
                placeholder={t`Choose a test`}
                options={tests.map(({ id, name, candidateCount }) => ({
                  id,
                  text: name,
                  description: t`${plural(candidateCount, { one: '# candidate', other: '# candidates' })}`,
                }))}
                value={test?.id ?? null}
                onChange={(id) => setParams({ testId: id, sort: null })}
              />
            </Box>
            <PrintButton />
          </>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          test ? (
            <Results key={test.id} jobId={jobId} test={test} />
          ) : (
            <EmptyState
              icon={<Columns3 />}
              title={t`Nothing to compare yet`}
              description={t`Send a test to this job's candidates. Their results appear here as they answer.`}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
