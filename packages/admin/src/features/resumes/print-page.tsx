import { getResume } from '@jazb/core/contract/resumes';
import { Heading, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { fullName, Loaded, NotFound, useIdParam, useListFormat, useOperation } from '../../shared';
import { PrintSheet } from '../../shared/review';
import { Details } from './detail/details';

export function PrintPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const [id] = useIdParam('resumeId');
  const query = useOperation(getResume, id ? { id } : null);
  return (
    <PrintSheet title={query.data ? fullName(query.data) : t`Resume`}>
      {id ? (
        <Loaded query={query}>
          {(resume) => (
            <Stack>
              <div>
                <Heading as="h1" size="xxl">
                  <bdi>{fullName(resume)}</bdi>
                </Heading>
                <Text tone="muted">
                  {listOf([resume.job.title, format.date(resume.receivedAt)])}
                </Text>
              </div>
              <Details details={resume} isFromFile={resume.hasRecordsFromFile} />
            </Stack>
          )}
        </Loaded>
      ) : (
        <NotFound />
      )}
    </PrintSheet>
  );
}
