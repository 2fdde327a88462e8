import { type RuleActionKind, ruleActionKinds } from '@jazb/core/domain';
import { Button, Card, FieldError, IconButton, Menu, MenuItem, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { errorAt, errorsAt, useProfile } from '../../../shared';
import type { ActionDraft, RuleDraft } from '../rule-draft';
import type { RuleChoices } from '../use-rule-choices';
import { actionForms } from './action-forms';

interface ActionCardProps<Kind extends RuleActionKind> {
  kind: Kind;
  label: string;
  draft: ActionDraft<Kind>;
  errors: object | undefined;
  choices: RuleChoices;
  /** Null removes it. */
  onChange: (draft: ActionDraft<Kind> | null) => void;
}

function ActionCard<Kind extends RuleActionKind>({
  kind,
  label,
  draft,
  errors,
  choices,
  onChange,
}: ActionCardProps<Kind>): ReactElement {
  const { t } = useLingui();
  const { icon, Fields } = actionForms[kind];
  const refusal = errorAt(errors);
  return (
    <Card role="group" aria-label={label} padding="sm" css={{ boxShadow: 'none' }}>
      <Stack gap={2}>
        <Row css={{ '& > svg': { color: '$accentText' } }}>
          {icon}
          <Text weight="medium" css={{ flex: 1 }}>
            {label}
          </Text>
          <IconButton
            size="sm"
            label={t`Remove the action “${label}”`}
            icon={<X />}
            onClick={() => onChange(null)}
          />
        </Row>
        <Fields
          draft={draft}
          choices={choices}
          change={(changes) => onChange({ ...draft, ...changes })}
          errorOf={(field) => errorAt(errors, String(field))}
        />
        {refusal && <FieldError>{refusal}</FieldError>}
      </Stack>
    </Card>
  );
}

export function ActionsEditor({ choices }: { choices: RuleChoices }): ReactElement {
  const { t, i18n } = useLingui();
  const { canSee } = useProfile();
  const { field, fieldState } = useController<RuleDraft, 'actions'>({ name: 'actions' });
  const actions = field.value;
  const set = (kind: RuleActionKind, draft: object | null): void =>
    field.onChange({ ...actions, [kind]: draft });
  const offered = ruleActionKinds.filter(({ id }) => {
    const { right, rival } = actionForms[id];
    return !actions[id] && !(rival && actions[rival]) && (!right || canSee.includes(right));
  });
  // `message` is also an action, whose own errors then stand under that key.
  const error = typeof fieldState.error?.message === 'string' && fieldState.error.message;

  return (
    <Stack gap={3}>
      {ruleActionKinds.map(({ id, text }) => {
        const draft = actions[id];
        return (
          draft && (
            <ActionCard
              key={id}
              kind={id}
              label={i18n._(text)}
              draft={draft}
              errors={errorsAt(fieldState.error, id)}
              choices={choices}
              onChange={(changed) => set(id, changed)}
            />
          )
        );
      })}
      {offered.length > 0 && (
        <Menu
          align="start"
          trigger={
            <Button icon={<Plus />} aria-invalid={Boolean(error)} css={{ alignSelf: 'start' }}>
              {t`Add an action`}
            </Button>
          }
        >
          {offered.map(({ id, text }) => (
            <MenuItem
              key={id}
              icon={actionForms[id].icon}
              onSelect={() => set(id, actionForms[id].blank)}
            >
              {i18n._(text)}
            </MenuItem>
          ))}
        </Menu>
      )}
      {error && <FieldError>{error}</FieldError>}
    </Stack>
  );
}
