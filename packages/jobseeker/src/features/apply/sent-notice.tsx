import { type SentApplication, sentStatuses } from '@jazb/core/contract/seeker-applications';
import { optionText } from '@jazb/core/domain';
import { Callout, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export function SentNotice({ application }: { application: SentApplication }): ReactElement {
  const { t, i18n } = useLingui();
  const date = useFormat().date(application.sentAt);
  const status = optionText(sentStatuses, application.status, i18n);
  return (
    <Callout tone="info" title={t`You have already applied to this job`}>
      {t`Sent on ${date}. Status: ${status}`}
    </Callout>
  );
}
