import { IconButton, Kbd, Popover, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';

export function KeyboardHelp({ onBoard }: { onBoard?: boolean }): ReactElement {
  const { t } = useLingui();
  const shortcuts = {
    [onBoard ? '← ↑ ↓ →' : '↑ ↓']: t`Go from resume to resume`,
    ...(onBoard && { 'Shift + ← →': t`Move to the next or previous step` }),
    Enter: t`Open the resume`,
    X: t`Select or deselect`,
    'Shift + X': t`Select up to here`,
    M: t`Move to a step`,
    R: t`Reject`,
    T: t`Tags`,
    Esc: t`Clear the selection`,
  };
  return (
    <Popover
      label={t`Keyboard shortcuts`}
      align="end"
      trigger={
        <IconButton
          label={t`Keyboard shortcuts`}
          icon={<Keyboard />}
          css={{ '@belowMd': { display: 'none' } }}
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
