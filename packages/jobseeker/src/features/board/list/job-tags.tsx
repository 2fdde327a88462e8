import type { PublicJobRow } from '@jazb/core/contract/public-jobs';
import { cooperationTypes, optionText } from '@jazb/core/domain';
import { Badge, placeName, Row, Text, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSalaryWords } from '../use-salary-words';

const dayInMs = 86_400_000;

/** In days, with the browser's own words, which spares the first page the calendar libraries. */
export function PostedOn({ instant }: { instant: string }): ReactElement {
  const locale = useLocale();
  const dayOf = (time: number): number =>
    Date.parse(`${new Date(time).toLocaleDateString('en-US', { timeZone: 'Asia/Tehran' })} UTC`);
  const days = Math.min(0, (dayOf(Date.parse(instant)) - dayOf(Date.now())) / dayInMs);
  return (
    <Text as="time" dateTime={instant} size="xs" tone="faint" css={{ flex: 'none' }}>
      {new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(days, 'day')}
    </Text>
  );
}

export function JobTags({
  job,
  withSalary,
  children,
}: {
  job: PublicJobRow;
  withSalary?: boolean;
  children?: ReactNode;
}): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const salaryWords = useSalaryWords();
  const salary = withSalary && job.minSalary ? salaryWords(job.minSalary) : null;
  return (
    <Row wrap gap={1}>
      <Badge>
        <MapPin />
        {placeName(job, locale)}
      </Badge>
      <Badge>{optionText(cooperationTypes, job.cooperationTypeId, i18n)}</Badge>
      {job.isRemote && <Badge tone="accent">{t`Remote`}</Badge>}
      {salary && <Badge tone="success">{salary}</Badge>}
      {children}
    </Row>
  );
}
