import { Card, CardHeader, colorTransition, styled, TextLink } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

export const Rows = styled('ul', { margin: '-$2', padding: 0, listStyle: 'none' });

export const RowLink = styled(Link, {
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  padding: '$2',
  borderRadius: '$md',
  transition: colorTransition,
  '&:hover': { backgroundColor: '$subtle' },
});

interface ListCardProps {
  title: string;
  more: { to: string; label: string };
  children: ReactNode;
}

export function ListCard({ title, more, children }: ListCardProps): ReactElement {
  const moreLink = (
    <TextLink asChild css={{ fontSize: '$sm', lineHeight: '27px' }}>
      <Link to={more.to}>{more.label}</Link>
    </TextLink>
  );
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title} actions={moreLink} />
      {children}
    </Card>
  );
}
