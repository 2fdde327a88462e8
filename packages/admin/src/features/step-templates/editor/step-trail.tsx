import type { StepOutline } from '@jazb/core/contract/step-templates';
import { ChevronForward, Inline, Row, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { StepIcon } from '../../resumes';

/** Steps in their order, to read and not to change. */
export function StepTrail({ steps }: { steps: StepOutline[] }): ReactElement {
  const { t } = useLingui();
  return (
    <Inline as="ol" aria-label={t`Steps`} css={{ color: '$textFaint', rowGap: '$1' }}>
      {steps.map(({ name, kind }, index) => (
        <Row as="li" key={name} gap={1}>
          <StepIcon kind={kind} />
          <Text size="sm" tone="muted" css={{ marginInlineEnd: '$1' }}>
            <bdi>{name}</bdi>
          </Text>
          {index < steps.length - 1 && <ChevronForward size={13} />}
        </Row>
      ))}
    </Inline>
  );
}
