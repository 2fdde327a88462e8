import { IconButton, Kbd, Popover, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';

export function KeyboardHelp(): ReactElement {
  const { t } = useLingui();
  const shortcuts = {
    '← ↑ ↓ →': t`Go from card to card`,
    'Shift + ← →': t`Move to the next or previous step`,
    Enter: t`Open the resume`,
    M: t`Move to a step`,
    R: t`Reject`,
  };
  return (
    <Popover
      label={t`Keyboard shortcuts`}
      align="end"
      trigger={
        <IconButton
          label={t`Keyboard shortcuts`}
          icon={<Keyboard />}
          css={{ marginInlineStart: 'auto', '@phone': { display: 'none' } }}
        />
      }
    >
      <Stack as="dl" gap={2}>
        {Object.entries(shortcuts).map(([keys, action]) => (
          <Row key={keys} gap={6} justify="between">
            <Text as="dt" size="sm">
              {action}
            </Text>
            <dd>
              <Kbd>{keys}</Kbd>
            </dd>
          </Row>
        ))}
      </Stack>
    </Popover>
  );
}
