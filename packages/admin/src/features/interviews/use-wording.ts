import { useFormat, useLocale } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';

interface Wording {
  names: (names: string[]) => string;
  minutes: (minutes: number) => string;
  hours: (period: { startsAt: string; endsAt: string }) => string;
  interviewCount: (count: number) => string;
}

export function useWording(): Wording {
  const { t } = useLingui();
  const format = useFormat();
  const locale = useLocale();
  return {
    names: (names) => new Intl.ListFormat(locale).format(names.map((n) => `\u2068${n}\u2069`)),
    minutes: (minutes) => t`${plural(minutes, { one: '# minute', other: '# minutes' })}`,
    hours({ startsAt, endsAt }) {
      const [from, to] = [format.time(startsAt), format.time(endsAt)];
      return t`${from} to ${to}`;
    },
    interviewCount: (count) => t`${plural(count, { one: '# interview', other: '# interviews' })}`,
  };
}
