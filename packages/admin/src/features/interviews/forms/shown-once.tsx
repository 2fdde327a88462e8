import { CopyButton, Ltr, Row } from '@jazb/ui';
import type { ReactElement } from 'react';

/** A private address, which the server does not keep. */
export function ShownOnce({ url }: { url: string }): ReactElement {
  return (
    <Row css={{ padding: '$2 $3', borderRadius: '$md', backgroundColor: '$subtle' }}>
      <Ltr css={{ flex: 1, fontSize: '$sm', userSelect: 'all' }}>{url}</Ltr>
      <CopyButton size="sm" text={url} />
    </Row>
  );
}
