import type { ApiError } from '@jazb/core/client';
import { getResume } from '@jazb/core/contract/resumes';
import { listScores } from '@jazb/core/contract/scores';
import {
  Badge,
  Callout,
  type CSS,
  EmptyState,
  Stack,
  Table,
  Td,
  Text,
  TextLink,
  Th,
  VisuallyHidden,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Columns3, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { fullName, Loaded, Page, read, useQuery, useSearchParam } from '../../shared';
import { StepBadge } from '../resumes';
import { useScoreFormat } from '../scores';
import { type ComparisonRow, type Finalist, useComparisonRows } from './use-comparison-rows';

const maxFinalists = 6;

async function readFinalist(id: number): Promise<Finalist> {
  const [resume, { data }] = await Promise.all([read(getResume, { id }), read(listScores, { id })]);
  return { ...resume, cards: data };
}

/** One finalist who has since been deleted does not take the others with them. */
async function readFinalists(ids: number[]): Promise<Finalist[]> {
  const found = await Promise.all(
    ids.map((id) =>
      readFinalist(id).catch((error: ApiError) =>
        error.code === 404 ? [] : Promise.reject(error),
      ),
    ),
  );
  return found.flat();
}

const labelCell = {
  position: 'sticky',
  insetInlineStart: 0,
  zIndex: 1,
  paddingBlock: '$1',
  whiteSpace: 'normal',
} as const;

function tableLayout(count: number, label: number, column: number): CSS {
  return {
    '& table': { tableLayout: 'fixed', minWidth: label + count * column },
    '& thead th:first-child': { width: label },
  };
}

function Cells({ label, cells }: ComparisonRow): ReactElement {
  const { t } = useLingui();
  const format = useScoreFormat();
  const scores = cells.filter((cell) => typeof cell === 'number');
  const best = new Set(scores).size > 1 ? Math.max(...scores) : null;
  return (
    <tr>
      <Th scope="row" css={labelCell}>
        {label}
      </Th>
      {cells.map((cell, index) => (
        <Td key={index} wrap css={{ height: 40, overflowWrap: 'anywhere' }}>
          {typeof cell !== 'number' && (cell || <Text tone="faint">–</Text>)}
          {typeof cell === 'number' && cell !== best && format(cell)}
          {best !== null && cell === best && (
            <Badge tone="success" css={{ fontSize: '$md' }}>
              {format(best)} <Trophy /> <VisuallyHidden>{t`Highest score`}</VisuallyHidden>
            </Badge>
          )}
        </Td>
      ))}
    </tr>
  );
}

/** The title of the job that they are all in, if they are. */
function sharedJobOf(finalists: Finalist[]): string | undefined {
  return new Set(finalists.map(({ job }) => job.id)).size === 1
    ? finalists[0]?.job.title
    : undefined;
}

function Comparison({ finalists }: { finalists: Finalist[] }): ReactElement {
  const { t } = useLingui();
  const groups = useComparisonRows(finalists);
  return (
    <Table
      label={t`Compare finalists`}
      css={{
        ...tableLayout(finalists.length, 130, 190),
        '@phone': {
          ...tableLayout(finalists.length, 80, 122),
          '& :is(th, td)': { paddingInline: '$2' },
          '& thead a': { fontSize: '$md' },
        },
      }}
    >
      <thead>
        <tr>
          <Th css={labelCell}>
            <VisuallyHidden>{t`Candidate`}</VisuallyHidden>
          </Th>
          {finalists.map((finalist) => (
            <Th
              key={finalist.id}
              css={{ paddingBlock: '$3', whiteSpace: 'normal', verticalAlign: 'top' }}
            >
              <Stack gap={1} align="start">
                <TextLink asChild css={{ fontSize: '$lg', fontWeight: '$bold' }}>
                  <Link to={`/resumes/detail?resumeId=${finalist.id}&tab=scores`}>
                    <bdi>{fullName(finalist)}</bdi>
                  </Link>
                </TextLink>
                {!sharedJobOf(finalists) && <bdi>{finalist.job.title}</bdi>}
                <StepBadge resume={finalist} />
              </Stack>
            </Th>
          ))}
        </tr>
      </thead>
      {groups.map(({ title, rows }) => (
        <tbody key={title}>
          <tr>
            <Th
              scope="rowgroup"
              colSpan={finalists.length + 1}
              css={{
                backgroundColor: '$subtle',
                color: '$text',
                fontSize: '$sm',
                fontWeight: '$bold',
              }}
            >
              <Text css={{ position: 'sticky', insetInlineStart: '$2' }}>{title}</Text>
            </Th>
          </tr>
          {rows.map((row) => (
            <Cells key={row.label} {...row} />
          ))}
        </tbody>
      ))}
    </Table>
  );
}

export function ComparePage(): ReactElement {
  const { t } = useLingui();
  const [text] = useSearchParam('ids');
  const ids = [...new Set(text?.match(/[1-9]\d{0,8}/g))].slice(0, maxFinalists).map(Number);
  const query = useQuery(getResume, ids.length > 1 ? { compared: ids } : null, () =>
    readFinalists(ids),
  );
  const job = query.data?.[0]?.job;
  return (
    <Page
      title={t`Compare finalists`}
      description={query.data && sharedJobOf(query.data)}
      back={
        job && !job.isPool
          ? { to: `/jobs/pipeline?jobId=${job.id}`, label: t`Pipeline` }
          : { to: '/resumes', label: t`Resumes` }
      }
    >
      {ids.length > 1 ? (
        <Loaded query={query}>
          {(finalists) => (
            <>
              {finalists.length < ids.length && (
                <Callout tone="warning">{t`Resumes that no longer exist are left out.`}</Callout>
              )}
              {finalists.length > 0 && <Comparison finalists={finalists} />}
            </>
          )}
        </Loaded>
      ) : (
        <EmptyState
          icon={<Columns3 />}
          title={t`Nothing to compare yet`}
          description={t`Select two to six resumes on a board or in a list, and choose Compare.`}
        />
      )}
    </Page>
  );
}
