import { FileText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Row, Stack } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { Text } from '../text/text';
import { styled } from '../theme/stitches';

const Root = styled(Row, {
  gap: '$3',
  padding: '$2 $3',
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '$surface',
  '& > svg': { color: '$accentText' },
});

export interface FileRowProps {
  name: string;
  /** In bytes. */
  size?: number;
  /** Who sent it, or a progress bar. */
  detail?: ReactNode;
  actions?: ReactNode;
}

export function FileRow({ name, size, detail, actions }: FileRowProps): ReactElement {
  const format = useNumberFormat();
  return (
    <Root>
      <FileText size={20} />
      <Stack gap={0} grow>
        <Text weight="medium" truncate title={name}>
          <bdi>{name}</bdi>
        </Text>
        <Row css={{ color: '$textFaint', fontSize: '$xs' }}>
          {size !== undefined && <Text css={{ flex: 'none' }}>{format.fileSize(size)}</Text>}
          {detail}
        </Row>
      </Stack>
      {actions}
    </Root>
  );
}
