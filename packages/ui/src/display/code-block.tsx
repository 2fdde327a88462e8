import type { ReactElement } from 'react';
import { CopyButton } from '../actions/copy-button';
import { Row } from '../layout/stack';
import { Text } from '../text/text';
import { styled } from '../theme/stitches';

const Root = styled('figure', {
  minWidth: 0,
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '$canvas',
});

const Code = styled('pre', {
  margin: 0,
  padding: '$3',
  borderBlockStart: '1px solid $border',
  fontFamily: '$mono',
  fontSize: '$sm',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '& code': { font: 'inherit' },
});

export interface CodeBlockProps {
  code: string;
  title?: string;
  copyLabel?: string;
}

export function CodeBlock({ code, title, copyLabel }: CodeBlockProps): ReactElement {
  return (
    <Root aria-label={title}>
      <Row justify="between" css={{ padding: '$1', paddingInlineStart: '$3' }}>
        <Text size="sm" tone="muted" truncate>
          {title}
        </Text>
        <CopyButton size="sm" variant="ghost" text={code} label={copyLabel} />
      </Row>
      <Code dir="ltr">
        <code>{code}</code>
      </Code>
    </Root>
  );
}
