import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Inline, Stack } from '../layout/stack';
import { Text } from '../text/text';
import { softTones, type Tone } from '../theme/mixins';
import { styled } from '../theme/stitches';

const Root = styled('div', {
  display: 'flex',
  gap: '$2',
  padding: '10px $3',
  borderRadius: '$md',
  '& > svg': { marginBlockStart: '$1' },
  variants: { tone: softTones },
});

const icons = {
  neutral: Info,
  accent: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export interface CalloutProps {
  tone?: Tone;
  title?: ReactNode;
  icon?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Callout({
  tone = 'info',
  title,
  icon,
  action,
  children,
}: CalloutProps): ReactElement {
  const Icon = icons[tone];
  return (
    <Root tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      {icon ?? <Icon />}
      <Inline grow align="start">
        <Stack gap={0} css={{ flex: '1 1 200px' }}>
          {title && <Text weight="bold">{title}</Text>}
          {children && <Text as="div">{children}</Text>}
        </Stack>
        {action}
      </Inline>
    </Root>
  );
}
