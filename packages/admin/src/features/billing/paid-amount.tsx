import { useNumberFormat } from '@jazb/ui';
import type { ReactElement } from 'react';
import { TwoLines } from '../../shared/catalogue';

/** In rials, as the bank and the invoice have it. A plan was priced in tomans, so it has both. */
export function PaidAmount({
  rials,
  isForPlan,
}: {
  rials: number;
  isForPlan: boolean;
}): ReactElement {
  const format = useNumberFormat();
  return <TwoLines first={format.rials(rials)} second={isForPlan && format.tomans(rials)} />;
}
