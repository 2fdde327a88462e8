import { TextLink } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';

export function AuthLink(props: LinkProps): ReactElement {
  return (
    <TextLink asChild>
      <Link {...props} />
    </TextLink>
  );
}
