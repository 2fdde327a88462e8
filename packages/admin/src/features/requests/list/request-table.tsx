import type { RequestRow } from '@jazb/core/contract/request-shapes';
import { styled, Table, Td, Th, Tr, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { TwoLines } from '../../../shared/catalogue';
import { requestPath } from '../paths';
import { PriorityBar, StatusBadge } from '../request-marks';

// The link covers its row. Older Safari ignores `position` on a row, but not a transform.
const LinkedRow = styled(Tr, {
  position: 'relative',
  transform: 'translate(0)',
  // On a phone the six values make three lines of two.
  '@phone': {
    '&&&': { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
    '&&& > td': { minWidth: 0, gap: '$2', justifyContent: 'flex-start', paddingInlineEnd: 0 },
    '&&& > td:nth-child(n + 4)': { justifyContent: 'flex-end', paddingInline: '$2 $4' },
    '& > td:nth-child(n + 4) > div': { alignItems: 'flex-end', textAlign: 'end' },
    '& > td:nth-child(5)': { gridArea: '2 / 2' },
    '& > td:nth-child(6)': { gridArea: '1 / 2' },
  },
});

const RowLink = styled(Link, {
  fontWeight: '$medium',
  overflowWrap: 'anywhere',
  '&::after': { content: '""', position: 'absolute', inset: 0, borderRadius: '$md' },
  '&:focus-visible': { outline: 'none' },
  '&:focus-visible::after': { outline: '2px solid $focus', outlineOffset: -2 },
});

function RequestLine({ request }: { request: RequestRow }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const position = format.number(request.stepIndex + 1);
  const count = format.number(request.stepCount);
  const day = request.postponedUntil && format.date(request.postponedUntil);
  return (
    <LinkedRow interactive>
      <Td wrap>
        <TwoLines
          first={<RowLink to={requestPath(request.id)}>{request.title}</RowLink>}
          second={format.date(request.createdAt)}
        />
      </Td>
      <Td>
        <TwoLines first={request.requester.name} second={request.department?.name} />
      </Td>
      <Td label={t`Number of people`}>{format.number(request.headcount)}</Td>
      <Td>
        <PriorityBar request={request} />
      </Td>
      <Td css={{ whiteSpace: 'normal', minWidth: 130 }}>
        <TwoLines first={t`${position} of ${count}`} second={request.stepName} />
      </Td>
      <Td>
        <TwoLines first={<StatusBadge request={request} />} second={day && t`Returns on ${day}`} />
      </Td>
    </LinkedRow>
  );
}

interface RequestTableProps {
  label: string;
  requests: RequestRow[];
}

export function RequestTable({ label, requests }: RequestTableProps): ReactElement {
  const { t } = useLingui();
  return (
    <Table stacked label={label}>
      <thead>
        <tr>
          <Th>{t`Job title`}</Th>
          <Th>{t`Requester`}</Th>
          <Th>{t`Number of people`}</Th>
          <Th>{t`Priority`}</Th>
          <Th>{t`Step`}</Th>
          <Th>{t`Status`}</Th>
        </tr>
      </thead>
      <tbody>
        {requests.map((request) => (
          <RequestLine key={request.id} request={request} />
        ))}
      </tbody>
    </Table>
  );
}
