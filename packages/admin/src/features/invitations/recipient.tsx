import { Ltr, useNumberFormat } from '@jazb/ui';
import type { ReactElement } from 'react';

/** An email keeps its Latin digits, and a mobile number does not. */
export function Recipient({ username }: { username: string }): ReactElement {
  const format = useNumberFormat();
  return <Ltr>{username.includes('@') ? username : format.digits(username)}</Ltr>;
}
