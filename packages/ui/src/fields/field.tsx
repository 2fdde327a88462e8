import { useLingui } from '@lingui/react/macro';
import { CircleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { Row, Stack } from '../layout/stack';
import { Text, VisuallyHidden } from '../text/text';
import { type CSS, styled } from '../theme/stitches';
import { FieldContext } from './field-context';

const Label = styled('label', {
  fontSize: '$sm',
  fontWeight: '$medium',
  overflowWrap: 'anywhere',
});

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <Row id={id} role="alert" gap={1} align="start" css={{ color: '$dangerText', fontSize: '$sm' }}>
      <CircleAlert size={14} style={{ marginBlockStart: 4 }} />
      <Text css={{ whiteSpace: 'pre-line' }}>{children}</Text>
    </Row>
  );
}

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  required?: boolean;
  /** Marks the field as optional, for forms where most fields are required. */
  optional?: boolean;
  hideLabel?: boolean;
  /** Sits at the far end of the label's line, such as a "forgot your password" link. */
  labelAction?: ReactNode;
  css?: CSS;
  children: ReactNode;
}

export function Field({
  label,
  hint,
  error,
  required = false,
  optional,
  hideLabel,
  labelAction,
  css,
  children,
}: FieldProps): ReactElement {
  const { t } = useLingui();
  const id = useId();
  const [problem, reportProblem] = useState<string>();
  const shownError = problem ?? error;
  const labelId = `${id}-label`;
  const messageId = shownError || hint ? `${id}-message` : undefined;
  const labelElement = (
    <Label id={labelId} htmlFor={id}>
      {label}
    </Label>
  );

  return (
    <Stack gap={1} css={{ position: 'relative', ...css }}>
      {hideLabel ? (
        <VisuallyHidden>{labelElement}</VisuallyHidden>
      ) : (
        <Row gap={1} align="baseline">
          {labelElement}
          {required && (
            <Text aria-hidden size="sm" tone="danger">
              *
            </Text>
          )}
          {optional && <Text size="xs" tone="faint">{t`(optional)`}</Text>}
          {labelAction && (
            <Text size="sm" css={{ marginInlineStart: 'auto' }}>
              {labelAction}
            </Text>
          )}
        </Row>
      )}
      <FieldContext
        value={{ id, labelId, messageId, invalid: Boolean(shownError), required, reportProblem }}
      >
        {children}
      </FieldContext>
      {shownError ? (
        <FieldError id={messageId}>{shownError}</FieldError>
      ) : (
        hint && (
          <Text id={messageId} size="xs" tone="faint">
            {hint}
          </Text>
        )
      )}
    </Stack>
  );
}
