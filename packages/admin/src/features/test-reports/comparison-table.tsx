import type { ComparedTest, TestResultRow } from '@jazb/core/contract/test-reports';
import { isScoredTest } from '@jazb/core/domain';
import {
  Badge,
  type CSS,
  Inline,
  Row,
  Stack,
  Table,
  Td,
  Text,
  TextLink,
  Th,
  useFormat,
} from '@jazb/ui';
import { Bar, carelessFlags, SignedBar, SignedScore } from '@jazb/ui/test-report';
import { useLingui } from '@lingui/react/macro';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

/** A style can be chosen, or refused, once in each set of phrases. */
const styleRange = 24;

const layout: CSS = {
  '& td:first-child, & th:first-child': { position: 'sticky', zIndex: 1, insetInlineStart: 0 },
  '& td:first-child': { backgroundColor: '$surface' },
  '@phone': { '& :is(th, td)': { paddingInline: '$3' } },
  '@media print': {
    overflow: 'visible',
    '& :is(th, td, td > *)': { minWidth: 0, whiteSpace: 'normal' },
    '& :is(th, td)': { paddingInline: '$2' },
    '& th svg': { display: 'none' },
  },
};

function Gauge({
  figure,
  text,
  children,
}: {
  figure: ReactNode;
  text?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Stack gap={1} css={{ minWidth: 104 }}>
      <Row align="baseline">
        <Text weight="bold" css={{ flex: 'none' }}>
          {figure}
        </Text>
        <Text size="xs" tone="muted">
          {text}
        </Text>
      </Row>
      {children}
    </Stack>
  );
}

function Measure({
  kind,
  value,
  text,
}: Pick<ComparedTest, 'kind'> & TestResultRow['values'][number]): ReactNode {
  const format = useFormat();
  if (kind === 'matrices') return text;
  if (kind === 'typeIndicator') {
    return (
      <>
        {text}{' '}
        <Text size="xs" tone="muted">
          {format.percent(value)}
        </Text>
      </>
    );
  }
  return kind === 'workStyle' ? (
    <Gauge figure={<SignedScore value={value} />}>
      <SignedBar value={value} range={styleRange} />
    </Gauge>
  ) : (
    <Gauge figure={format.number(value)} text={text}>
      <Bar hasCentre from={50} to={value} />
    </Gauge>
  );
}

function Candidate({ test, row }: { test: ComparedTest; row: TestResultRow }): ReactElement {
  const { t, i18n } = useLingui();
  const path =
    test.kind === 'custom'
      ? `/custom-test/answers/${test.id}/${row.id}`
      : `/personality-test-answer/${test.id}/${row.id}`;
  return (
    <Stack gap={0} align="start" css={{ minWidth: 104, whiteSpace: 'normal' }}>
      <TextLink asChild>
        <Link to={path}>
          <bdi>{row.name}</bdi>
        </Link>
      </TextLink>
      <Text size="xs" tone="muted">
        {row.stepName ?? t`Archive`}
      </Text>
      <Inline gap={1}>
        {row.flags.map((flag) => (
          <Badge key={flag} tone="warning" title={i18n._(carelessFlags[flag].meaning)}>
            <TriangleAlert /> {i18n._(carelessFlags[flag].name)}
          </Badge>
        ))}
      </Inline>
    </Stack>
  );
}

interface ComparisonTableProps {
  test: ComparedTest;
  rows: TestResultRow[];
  sort: string | null;
  onSort: (measure: string | null) => void;
}

export function ComparisonTable({ test, rows, sort, onSort }: ComparisonTableProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const isScored = isScoredTest(test.id);
  const summaryNames: Partial<Record<ComparedTest['kind'], string>> = {
    typeIndicator: t`Personality type`,
    workStyle: t`Leading style`,
  };
  const summaryName = summaryNames[test.kind];
  return (
    <Table label={t`Compare test results`} css={layout}>
      <thead>
        <tr>
          <Th>{t`Candidate`}</Th>
          {isScored && <Th narrow>{t`Rank`}</Th>}
          {isScored && <Th css={{ width: '30%' }}>{t`Test score`}</Th>}
          {summaryName && <Th>{summaryName}</Th>}
          {test.measures.map(({ id, name, canSort }) => (
            <Th
              key={id}
              sort={id === sort ? 'descending' : undefined}
              onSort={canSort ? () => onSort(id === sort ? null : id) : undefined}
            >
              {name}
            </Th>
          ))}
          <Th hideBelow="lg">{t`Date`}</Th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <Td>
              <Candidate test={test} row={row} />
            </Td>
            {isScored && <Td>{row.rank ? format.number(row.rank) : '–'}</Td>}
            {isScored && (
              <Td>
                {row.percent === null ? (
                  <Badge tone="warning">{t`Not graded yet`}</Badge>
                ) : (
                  <Gauge figure={format.percent(row.percent)}>
                    <Bar to={row.percent} />
                  </Gauge>
                )}
              </Td>
            )}
            {summaryName && (
              <Td>
                <Text weight="bold">{row.summary ?? '–'}</Text>
              </Td>
            )}
            {row.values.map((measure, index) => (
              <Td key={test.measures[index]?.id}>
                <Measure kind={test.kind} {...measure} />
              </Td>
            ))}
            <Td hideBelow="lg">
              <Text size="sm" tone="muted">
                {format.date(row.finishedAt)}
              </Text>
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
