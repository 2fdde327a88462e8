import { getReport, type Report, type ReportName, reportNames } from '@jazb/core/contract/reports';
import { Button, Callout, Card, EmptyState, Grid, Skeleton, Stack, styled } from '@jazb/ui';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useOperation } from '../../shared';
import { ExportButton } from './export-button';
import { ReportFilters } from './report-filters';
import { hasFigures, SectionCard } from './section-card';
import { Totals } from './totals';
import { useReportFilter } from './use-report-filter';

const descriptions = {
  visit: msg`How many people see your ads, where they come from, and how many apply.`,
  jobSeeker: msg`How far candidates get, how long it takes, and who they are.`,
  employee: msg`What each colleague has done, and what is waiting for them.`,
  message: msg`How many messages went out, how many arrived, and what they cost.`,
};

const Sections = styled(Grid, { '@lg': { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } });

function Findings({ report }: { report: Report }): ReactElement {
  const { t } = useLingui();
  if (!report.sections.some(hasFigures)) {
    return (
      <Card>
        <EmptyState
          icon={<ChartColumn />}
          title={t`Nothing to report for these dates`}
          description={t`Choose a longer range, or another job or department. A report counts only the jobs whose resumes you may see.`}
        />
      </Card>
    );
  }
  return (
    <>
      <Totals totals={report.totals} />
      <Sections>
        {report.sections.map((section) => (
          <SectionCard key={section.id} section={section} />
        ))}
      </Sections>
    </>
  );
}

function ReportPage({ name }: { name: ReportName }): ReactElement {
  const { t, i18n } = useLingui();
  const filter = useReportFilter();
  const input = { name, ...filter };
  const query = useOperation(getReport, input, { keepPreviousData: true });
  const { error, isLoading } = query;
  const isRefused = error && error.code >= 400 && error.code < 500;
  // What another filter found must not pass for this one's answer.
  const data = error ? undefined : query.data;

  return (
    <Page
      title={i18n._(reportNames.find(({ id }) => id === name)?.text ?? msg`Report`)}
      description={i18n._(descriptions[name])}
      actions={data && <ExportButton input={input} />}
    >
      <ReportFilters filter={filter} shown={query.data} />
      {isRefused ? (
        <Callout
          tone="danger"
          action={
            <Button asChild size="sm">
              <Link to={{ search: '' }}>{t`Clear the filters`}</Link>
            </Button>
          }
        >
          {error.errors?.from ?? error.message}
        </Callout>
      ) : (
        <Stack aria-busy={isLoading} css={{ opacity: isLoading && data ? 0.6 : 1 }}>
          <Loaded
            query={{ ...query, data }}
            placeholder={
              <>
                <Skeleton height={96} />
                <Skeleton height={340} />
              </>
            }
          >
            {(report) => <Findings report={report} />}
          </Loaded>
        </Stack>
      )}
    </Page>
  );
}

export function pageOf(name: ReportName): () => ReactElement {
  return () => <ReportPage name={name} />;
}
