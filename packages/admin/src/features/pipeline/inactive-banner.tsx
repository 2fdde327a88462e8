import { setJobStatus } from '@jazb/core/contract/jobs';
import { type Board, getBoard } from '@jazb/core/contract/pipeline';
import { Button, Callout, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useTransition } from 'react';
import { call, ignoreApiError, revalidate } from '../../shared';

export function InactiveBanner({
  job: { id, title, canEdit },
}: {
  job: Board['job'];
}): ReactElement {
  const { t } = useLingui();
  const [isSaving, start] = useTransition();

  async function activate(): Promise<void> {
    await call(setJobStatus, { id, isActive: true });
    toast.success(t`“${title}” now takes applications`);
    await revalidate(getBoard);
  }

  const button = (
    <Button
      size="sm"
      loading={isSaving}
      onClick={() => start(() => activate().catch(ignoreApiError))}
    >{t`Activate`}</Button>
  );

  return (
    <Callout
      tone="warning"
      action={canEdit && button}
    >{t`This job is inactive and takes no new resumes.`}</Callout>
  );
}
