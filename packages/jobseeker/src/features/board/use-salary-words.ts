import { useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';

const millionTomans = 10 ** 7;

/** "From 45 million tomans", or every digit where that would be a rounding. */
export function useSalaryWords(): (rials: number) => string {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (rials) => {
    const [millions, salary] = [format.number(rials / millionTomans), format.tomans(rials)];
    return rials % (millionTomans / 10) === 0
      ? t`From ${millions} million tomans`
      : t`From ${salary}`;
  };
}
