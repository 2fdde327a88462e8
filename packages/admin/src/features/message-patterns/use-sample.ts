import { addDays, tehranToday } from '@jazb/core';
import { getMessaging } from '@jazb/core/contract/messages';
import { fillPattern, type PatternType } from '@jazb/core/domain';
import { useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useOperation, useProfile } from '../../shared';

export function withRequestLink(text: string): string {
  return `${text}\n${window.location.origin}/recruitment-requests/show?requestId=123`;
}

interface Sample {
  /** A request's pattern is followed by the request's link, as it is when it is sent. */
  fill: (pattern: string, type?: PatternType) => string;
  partPrice?: number;
}

/** Fills a pattern as if the member had applied, or asked for a hire, themselves. */
export function useSample(): Sample {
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
    title: t`Sales specialist`,
    requester: `${user.firstName} ${user.lastName}`,
    headcount: format.number(2),
    step: t`Management approval`,
  };
  return {
    fill: (pattern, type) =>
      fillPattern(pattern && type === 'request' ? withRequestLink(pattern) : pattern, values),
    partPrice: messaging?.wallet?.partPrice,
  };
}
