import { Ltr, useLocale } from '@jazb/ui';
import type { ReactElement } from 'react';

export function SignedScore({ value }: { value: number }): ReactElement {
  return <Ltr>{value.toLocaleString(useLocale(), { signDisplay: 'exceptZero' })}</Ltr>;
}
