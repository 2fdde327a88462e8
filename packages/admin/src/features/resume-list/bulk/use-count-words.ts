import { useNumberFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';

/** "12 resumes", or "1,000+ resumes" when counting stopped. */
export function useCountWords(): (count: number, isCapped?: boolean) => string {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (count, isCapped) => {
    const least = format.number(count);
    return isCapped
      ? t`${least}+ resumes`
      : t`${plural(count, { one: '# resume', other: '# resumes' })}`;
  };
}
