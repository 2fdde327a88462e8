import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Row } from '../../layout/stack';
import { Text } from '../../text/text';

export function Logo(): ReactElement {
  const { t } = useLingui();
  return (
    <Row>
      <img src="/favicon.svg" alt="" width={32} height={32} />
      <Text size="xl" weight="bold">{t`Jazb`}</Text>
    </Row>
  );
}
