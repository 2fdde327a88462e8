import type { ReactElement } from 'react';
import type { Option } from '../fields/option';
import { Stack } from '../layout/stack';
import { Text } from '../text/text';

export function OptionText({ option }: { option: Option }): ReactElement {
  return (
    <>
      {option.icon}
      <Stack as="span" gap={0} grow>
        <Text>
          <bdi>{option.text}</bdi>
        </Text>
        {option.description && (
          <Text size="xs" tone="muted">
            {option.description}
          </Text>
        )}
      </Stack>
    </>
  );
}
