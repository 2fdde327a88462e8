import { Text, TextLink } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';

/** How much mail waits, as a link to the inbox, searched for `adTitle` if there is one. */
export function WaitingMail({ count, adTitle }: { count: number; adTitle?: string }): ReactNode {
  const { t } = useLingui();
  const canOpenInbox = useCan('resumes.edit');
  if (count === 0) return null;
  const text = t`${plural(count, { one: '# mail waiting', other: '# mails waiting' })}`;
  if (!canOpenInbox) return <Text tone="warning">{text}</Text>;
  const search = adTitle ? String(new URLSearchParams({ q: adTitle })) : '';
  return (
    <TextLink asChild css={{ color: '$warningText' }}>
      <Link to={{ pathname: '/resumes/inbox', search }}>{text}</Link>
    </TextLink>
  );
}
