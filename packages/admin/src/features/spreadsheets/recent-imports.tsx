import { listImports } from '@jazb/core/contract/spreadsheets';
import { Heading, Stack, Table, Td, TextLink, Th, Tr, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useOperation } from '../../shared';

export function RecentImports(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const imports = useOperation(listImports, {}).data?.data ?? [];
  if (imports.length === 0) return null;
  const title = t`Your files of the last day`;
  return (
    <Stack gap={3}>
      <Heading>{title}</Heading>
      <Table label={title} stacked>
        <thead>
          <tr>
            <Th>{t`File`}</Th>
            <Th>{t`Job`}</Th>
            <Th>{t`Rows`}</Th>
            <Th>{t`Added`}</Th>
            <Th>{t`To be fixed`}</Th>
            <Th>{t`Uploaded`}</Th>
          </tr>
        </thead>
        <tbody>
          {imports.map(({ id, fileName, job, rowCount, counts, createdAt }) => (
            <Tr key={id}>
              <Td wrap>
                <TextLink asChild>
                  <Link to={`?importId=${id}`}>
                    <bdi>{fileName}</bdi>
                  </Link>
                </TextLink>
              </Td>
              <Td label={t`Job`}>
                <bdi>{job.title}</bdi>
              </Td>
              <Td label={t`Rows`}>{format.number(rowCount)}</Td>
              <Td label={t`Added`}>{format.number(counts.added)}</Td>
              <Td label={t`To be fixed`}>{format.number(counts.waiting)}</Td>
              <Td label={t`Uploaded`}>{format.relativeTime(createdAt)}</Td>
            </Tr>
          ))}
        </tbody>
      </Table>
    </Stack>
  );
}
