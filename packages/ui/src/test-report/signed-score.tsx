import type { ReactElement } from 'react';
import { useLocale } from '../provider/use-locale';
import { Ltr } from '../text/text';

export function SignedScore({ value }: { value: number }): ReactElement {
  return <Ltr>{value.toLocaleString(useLocale(), { signDisplay: 'exceptZero' })}</Ltr>;
}
