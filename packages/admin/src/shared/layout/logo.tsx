import { Row, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export function Logo(): ReactElement {
  const { t } = useLingui();
  return (
    <Row>
      <img src="/favicon.svg" alt="" width={32} height={32} />
      <Text size="xl" weight="bold">{t`Jazb`}</Text>
    </Row>
  );
}
