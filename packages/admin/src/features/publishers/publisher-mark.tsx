import type { PublisherRow } from '@jazb/core/contract/publishers';
import { styled } from '@jazb/ui';
import type { ReactElement } from 'react';

const Mark = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 40,
  height: 40,
  borderRadius: '$md',
  color: '$onSolid',
  fontSize: '$lg',
  fontWeight: '$bold',
  objectFit: 'contain',
});

export function PublisherMark({
  publisher: { name, accent, logo },
}: {
  publisher: Pick<PublisherRow, 'name' | 'accent' | 'logo'>;
}): ReactElement {
  return logo ? (
    <Mark as="img" src={logo} alt="" css={{ backgroundColor: '#fff' }} />
  ) : (
    <Mark aria-hidden style={{ backgroundColor: accent }}>
      {[...name][0]}
    </Mark>
  );
}
