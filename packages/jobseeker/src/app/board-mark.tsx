import type { HostedBoard } from '@jazb/core/domain';
import { Row, Skeleton, styled, Text } from '@jazb/ui';
import { Logo } from '@jazb/ui/app';
import { Atom, Cpu, Factory } from 'lucide-react';
import type { ReactElement } from 'react';

const Tile = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 32,
  height: 32,
  borderRadius: '$md',
  backgroundColor: '$accent',
  color: '$onSolid',
});

const icons = { 'shahrak-isfahan': Cpu, eccim: Factory, nano: Atom };

export function BoardMark({
  slug,
  name,
}: {
  slug: HostedBoard['slug'];
  name?: string;
}): ReactElement {
  if (slug === 'jazb') return <Logo />;
  const Icon = icons[slug];
  return (
    <Row>
      <Tile>
        <Icon size={20} />
      </Tile>
      {name ? (
        <Text size="lg" weight="bold" truncate>
          {name}
        </Text>
      ) : (
        <Skeleton width={120} height={20} />
      )}
    </Row>
  );
}
