import { type JobAccessLevel, jobAccessLevels } from '@jazb/core/access';
import { translateOptions } from '@jazb/core/domain';
import {
  Avatar,
  CheckboxGroup,
  Field,
  IconButton,
  Inline,
  Row,
  Stack,
  styled,
  Text,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Colleague } from '../../../shared/catalogue';

const Root = styled(Inline, { paddingBlock: '$3', borderBlockStart: '1px solid $border' });

export function TeamRow({
  colleague,
  children,
}: {
  colleague: Colleague;
  children: ReactNode;
}): ReactElement {
  const { name, img, roleName } = colleague;
  return (
    <Root as="li">
      <Row gap={3} css={{ flex: '1 1 220px' }}>
        <Avatar name={name} src={img} />
        <Stack gap={0}>
          <Text weight="medium">
            <bdi>{name}</bdi>
          </Text>
          <Text size="xs" tone="muted">
            <bdi>{roleName}</bdi>
          </Text>
        </Stack>
      </Row>
      {children}
    </Root>
  );
}

interface AccessLevelsProps {
  colleague: Colleague;
  /** They cannot lose the level that their step needs. */
  isApprover: boolean;
  error: string | undefined;
  value: JobAccessLevel[];
  onChange: (levels: JobAccessLevel[]) => void;
  onRemove: () => void;
}

export function AccessLevels({
  colleague: { name, canMoveResumes, canEditJobs },
  isApprover,
  error,
  value,
  onChange,
  onRemove,
}: AccessLevelsProps): ReactElement {
  const { t, i18n } = useLingui();
  const levels = translateOptions(jobAccessLevels, i18n).map((level) => ({
    ...level,
    disabled: isApprover && level.id === 'review' && value.includes('review'),
  }));
  const hints = [
    isApprover && t`Stays on the team while they approve a step.`,
    value.includes('review') &&
      !canMoveResumes &&
      t`Their role does not allow moving resumes, so that access has no effect.`,
    value.includes('manage') &&
      !canEditJobs &&
      t`Their role does not allow editing jobs, so that access has no effect.`,
  ].filter(Boolean);
  return (
    <Row gap={3} justify="between" css={{ '@phone': { width: '100%' } }}>
      <Field
        hideLabel
        label={t`Access of ${name}`}
        hint={hints.join(' ')}
        error={error}
        css={{ maxWidth: 420 }}
      >
        <CheckboxGroup inline options={levels} value={value} onChange={onChange} />
      </Field>
      <IconButton
        label={t`Take ${name} off the team`}
        icon={<X />}
        disabled={isApprover}
        onClick={onRemove}
      />
    </Row>
  );
}
