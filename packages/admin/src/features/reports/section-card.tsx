import type { ReportSection } from '@jazb/core/contract/reports';
import { Button, Card, CardHeader, Skeleton, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ChartColumn, Table2 } from 'lucide-react';
import { type ReactElement, Suspense, useState } from 'react';
import { lazyPart } from '../../shared';
import { SectionTable } from './section-table';

const TimeChart = lazyPart(async () => (await import('./time-chart')).TimeChart);

const chartHeight = 260;
const firstRows = 8;
const mostColumnsInHalf = 3;

export function hasFigures({ rows }: ReportSection): boolean {
  return rows.some(({ figures }) => Object.values(figures).some(({ value }) => value));
}

function Breakdown({ section }: { section: ReportSection }): ReactElement {
  const { t } = useLingui();
  const count = useNumberFormat().number(section.rows.length);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <SectionTable section={section} limit={showsAll ? undefined : firstRows} />
      {section.rows.length > firstRows && (
        <Button size="sm" variant="ghost" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Show fewer rows` : t`Show all ${count} rows`}
        </Button>
      )}
    </>
  );
}

export function SectionCard({ section }: { section: ReportSection }): ReactElement {
  const { t } = useLingui();
  const [showsTable, setShowsTable] = useState(false);
  const { title, description, shape, columns } = section;
  const isEmpty = !hasFigures(section);
  const isOverTime = shape !== 'breakdown';
  const isWide = columns.length > mostColumnsInHalf || (isOverTime && section.charted.length > 1);

  function content(): ReactElement {
    if (isEmpty) return <Text tone="muted">{t`Nothing to report for these dates`}</Text>;
    if (!isOverTime) return <Breakdown section={section} />;
    if (showsTable) return <SectionTable section={section} />;
    return (
      <Suspense fallback={<Skeleton height={chartHeight} />}>
        <TimeChart section={section} height={chartHeight} />
      </Suspense>
    );
  }

  return (
    <Card role="group" aria-label={title} css={{ gridColumn: isWide ? '1 / -1' : 'auto' }}>
      <CardHeader
        title={title}
        description={description}
        actions={
          isOverTime &&
          !isEmpty && (
            <Button
              size="sm"
              icon={showsTable ? <ChartColumn /> : <Table2 />}
              onClick={() => setShowsTable(!showsTable)}
            >
              {showsTable ? t`Show the chart` : t`Show the table`}
            </Button>
          )
        }
      />
      {content()}
    </Card>
  );
}
