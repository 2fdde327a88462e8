import { addDays, tehranToday } from '@jazb/core';
import { getMessaging } from '@jazb/core/contract/messages';
import { fillPattern } from '@jazb/core/domain';
import { useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useOperation, useProfile } from '../../shared';

/** Fills a pattern as if the member had applied themselves. */
export function useSample(): { fill: (pattern: string) => string; partPrice?: number } {
  const { t } = useLingui();
  const format = useFormat();
  const { user, company } = useProfile();
  const messaging = useOperation(getMessaging, {}).data;
  const link = messaging?.sampleStatusLink ?? '';
  const [day, time] = [format.dateWithWeekday(addDays(tehranToday(), 3)), format.digits('10:00')];
  const values = {
    firstName: user.firstName,
    lastName: user.lastName,
    companyName: company.name,
    jobTitle: t`Sales specialist`,
    statusLink: link,
    testTitle: t`Personality test`,
    testDeadline: format.date(addDays(tehranToday(), 3)),
    testLink: link,
    interviewTime: t`${day} at ${time}`,
  };
  return {
    fill: (pattern) => fillPattern(pattern, values),
    partPrice: messaging?.wallet?.partPrice,
  };
}
