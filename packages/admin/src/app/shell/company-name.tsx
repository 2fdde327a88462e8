import { Avatar, Row, Text } from '@jazb/ui';
import type { ReactElement } from 'react';
import { useProfile } from '../../shared';

export function CompanyName(): ReactElement {
  const { name, logo } = useProfile().company;
  return (
    <Row grow css={{ paddingInlineStart: '$1' }}>
      <Row aria-hidden css={{ flex: 'none' }}>
        <Avatar square name={name} src={logo} />
      </Row>
      <Text truncate weight="bold" title={name} dir="auto">
        {name}
      </Text>
    </Row>
  );
}
