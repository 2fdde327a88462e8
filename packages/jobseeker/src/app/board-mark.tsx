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
  logo,
}: {
  slug: HostedBoard['slug'];
  name?: string;
  logo?: string | null;
}): ReactElement {
  const Icon = slug !== 'jazb' && icons[slug];
  if (!Icon && !logo) return <Logo />;
  return (
    <Row>
      {logo ? (
        <Tile as="img" src={logo} alt="" css={{ backgroundColor: '#fff', objectFit: 'contain' }} />
      ) : (
        <Tile>{Icon && <Icon size={20} />}</Tile>
      )}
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
