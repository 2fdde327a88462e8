import { getResume } from '@jazb/core/contract/resumes';
import { listSittings } from '@jazb/core/contract/sittings';
import { Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { Loaded, NotFound, Page, useOperation } from '../../shared';
import { SittingItem } from './sitting-item';

/** Every time that one candidate has been given one custom test. */
export function AttemptsPage(): ReactElement {
  const { t } = useLingui();
  const { testId, resumeId = '' } = useParams();
  const resume = useOperation(getResume, { id: resumeId }).data;
  const query = useOperation(listSittings, { id: resumeId });
  const sittings = query.data?.data.filter(({ test }) => String(test.id) === testId) ?? [];
  return (
    <Page
      layout="narrow"
      title={sittings[0]?.test.name ?? t`Test`}
      back={
        resume && {
          to: `/resumes/detail?resumeId=${resume.id}&tab=tests`,
          label: `${resume.firstName} ${resume.lastName}`,
        }
      }
    >
      <Loaded query={query}>
        {() =>
          sittings.length === 0 ? (
            <NotFound />
          ) : (
            <Stack as="ul" gap={2}>
              {sittings.map((sitting) => (
                <SittingItem
                  key={sitting.id}
                  sitting={sitting}
                  resumeId={Number(resumeId)}
                  canManage={resume?.permissions.canSendTests ?? false}
                />
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}
