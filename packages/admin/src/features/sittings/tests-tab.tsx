import type { Resume } from '@jazb/core/contract/resumes';
import { listSittings } from '@jazb/core/contract/sittings';
import { archiveStepId } from '@jazb/core/domain';
import { Button, EmptyState, Stack, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ClipboardPen, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, useOperation } from '../../shared';
import { SendTestDialog } from './send-test-dialog';
import { SittingItem } from './sitting-item';

export function TestsTab({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const [isSending, setSending] = useState(false);
  const { id, firstName, lastName } = resume;
  const { canSendTests } = resume.permissions;
  return (
    <Stack gap={3}>
      {canSendTests && resume.stepId !== archiveStepId && (
        <Button
          icon={<Send />}
          onClick={() => setSending(true)}
          css={{ alignSelf: 'start' }}
        >{t`Send a test`}</Button>
      )}
      <Loaded query={useOperation(listSittings, { id }, { refreshInterval: 30_000 })}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState compact icon={<ClipboardPen />} title={t`No test has been sent to them`} />
          ) : (
            <Stack as="ul" gap={2} aria-label={t`Tests`}>
              {data.map((sitting) => (
                <SittingItem
                  key={sitting.id}
                  sitting={sitting}
                  resumeId={id}
                  canManage={canSendTests}
                />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isSending && (
        <SendTestDialog
          selection={{ resumes: [{ id }] }}
          subject={`${firstName} ${lastName}`}
          onSent={(_, hasInvitation) =>
            toast.success(hasInvitation ? t`The test is on its way` : t`The test has been attached`)
          }
          onClose={() => setSending(false)}
        />
      )}
    </Stack>
  );
}
