import { getTestReport } from '@jazb/core/contract/test-reports';
import { builtInTest } from '@jazb/core/domain';
import { Badge, Box, Button, EmptyState, Select, useFormat } from '@jazb/ui';
import { PrintButton, Report, WhenTaken } from '@jazb/ui/test-report';
import { useLingui } from '@lingui/react/macro';
import { Columns3, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { Loaded, NotFound, Page, useIdParam, useOperation } from '../../shared';

export function ReportPage(): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const params = useParams();
  const [sittingId, setSittingId] = useIdParam('sittingId');
  const test = builtInTest(Number(params.testId));
  const query = useOperation(
    getTestReport,
    test ? { id: params.resumeId ?? '', testId: test.id, sittingId } : null,
  );
  if (!test || query.error?.code === 422) return <NotFound />;

  const testName = i18n._(test.text);
  const { resume, report, sittings = [], canCompare } = query.data ?? {};
  const resumePath = `/resumes/detail?resumeId=${params.resumeId}&tab=tests`;
  return (
    <Page
      layout="narrow"
      title={resume?.name ?? testName}
      meta={
        resume && (
          <Badge tone="accent" css={{ fontSize: '$md' }}>
            {testName}
          </Badge>
        )
      }
      back={{ to: resumePath, label: t`Resume` }}
      description={
        resume && (
          <>
            <bdi>{resume.job.title}</bdi>
            {report && (
              <div>
                <WhenTaken report={report} />
              </div>
            )}
          </>
        )
      }
      actions={
        resume &&
        report && (
          <>
            {canCompare && (
              <Button asChild data-screen-only icon={<Columns3 />}>
                <Link
                  to={`/resumes/test-comparison?jobId=${resume.job.id}&testId=${test.id}`}
                >{t`Compare candidates`}</Link>
              </Button>
            )}
            <PrintButton />
          </>
        )
      }
    >
      {sittings.length > 1 && (
        <Box data-screen-only css={{ '@sm': { width: 300 } }}>
          <Select
            aria-label={t`Sitting`}
            options={sittings.map(({ id, finishedAt }) => ({
              id,
              text: format.dateTime(finishedAt),
            }))}
            value={report?.sittingId ?? null}
            onChange={setSittingId}
          />
        </Box>
      )}
      <Loaded query={query}>
        {({ report }) =>
          report ? (
            <Report report={report} />
          ) : (
            <EmptyState
              icon={<Hourglass />}
              title={t`This test has not been answered yet`}
              description={t`Send it, or remind the candidate, from the resume's tests.`}
              action={
                <Button asChild>
                  <Link to={resumePath}>{t`Open the resume`}</Link>
                </Button>
              }
            />
          )
        }
      </Loaded>
    </Page>
  );
}
