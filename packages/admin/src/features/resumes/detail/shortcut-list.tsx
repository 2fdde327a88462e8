import { IconButton, Kbd, Popover, Row, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';

export function ShortcutList(): ReactElement {
  const { t } = useLingui();
  const label = t`Keyboard shortcuts`;
  const shortcuts = {
    J: t`Next resume`,
    K: t`Previous resume`,
    A: t`Move to the next step`,
    M: t`Change the step`,
    R: t`Reject`,
    T: t`Tags`,
    N: t`Write a note`,
    S: t`Scores`,
    'Ctrl Enter': t`Send a note or a dialog's form`,
    Esc: t`Leave a text box, or close the resume`,
  };
  return (
    <Popover
      label={label}
      align="end"
      trigger={
        <IconButton
          size="sm"
          label={label}
          icon={<Keyboard />}
          css={{ '@touch': { display: 'none' }, '@phone': { display: 'none' } }}
        />
      }
    >
      <Stack as="dl" gap={1} css={{ fontSize: '$sm' }}>
        {Object.entries(shortcuts).map(([key, action]) => (
          <Row key={key} justify="between" gap={6}>
            <dt>{action}</dt>
            <dd>
              <Kbd>{key}</Kbd>
            </dd>
          </Row>
        ))}
      </Stack>
    </Popover>
  );
}
