import { listChecks, type ResumeChecklist, setCheck } from '@jazb/core/contract/checks';
import type { Resume } from '@jazb/core/contract/resumes';
import { Badge, Card, Checkbox, Row, Stack, styled, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import { type ReactElement, startTransition, useOptimistic } from 'react';
import { call, ignoreApiError, Loaded, revalidate, useOperation } from '../../shared';

const Summary = styled(Row, {
  cursor: 'pointer',
  '&::-webkit-details-marker': { display: 'none' },
  '[open] > & > svg': { transform: 'rotate(180deg)' },
});

interface ChecklistProps {
  list: ResumeChecklist;
  resume: Resume;
}

function Item({
  list,
  resume,
  item,
}: ChecklistProps & { item: ResumeChecklist['items'][number] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [isChecked, showChecked] = useOptimistic(item.check !== null);
  const [name, date] = [item.check?.byName, item.check && format.date(item.check.at)];

  function toggle(value: boolean): void {
    startTransition(async () => {
      showChecked(value);
      const input = { id: resume.id, checklistId: list.id, item: item.text, isChecked: value };
      await call(setCheck, input).catch(ignoreApiError);
      await revalidate(listChecks);
    });
  }

  return (
    <Checkbox
      label={item.text}
      description={item.check && t`${name}, ${date}`}
      value={isChecked}
      onChange={toggle}
      disabled={!resume.permissions.canComment}
    />
  );
}

function Checklist({ list, resume }: ChecklistProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const doneCount = list.items.filter(({ check }) => check).length;
  const [done, total] = [doneCount, list.items.length].map(format.number);
  const kind = resume.steps.find(({ id }) => id === resume.stepId)?.kind;
  return (
    <Card
      as="details"
      padding="sm"
      open={list.isAttached || list.stepKind === null || list.stepKind === kind}
      css={{ boxShadow: 'none' }}
    >
      <Summary as="summary">
        <Text weight="medium" css={{ flex: 1 }}>
          <bdi>{list.name}</bdi>
        </Text>
        {list.isAttached && <Badge tone="accent">{t`Attached`}</Badge>}
        <Badge
          tone={doneCount === list.items.length ? 'success' : 'neutral'}
        >{t`${done} of ${total}`}</Badge>
        <ChevronDown />
      </Summary>
      <Stack gap={2} css={{ marginBlockStart: '$3' }}>
        {list.items.map((item) => (
          <Item key={item.text} list={list} resume={resume} item={item} />
        ))}
      </Stack>
    </Card>
  );
}

/** Those for the resume's present step, and those that a rule has attached, start open. */
export function ResumeChecklists({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  return (
    <Loaded query={useOperation(listChecks, { id: resume.id })}>
      {({ data }) => (
        <Stack gap={2}>
          {data.map((list) => (
            <Checklist key={list.id} list={list} resume={resume} />
          ))}
          {data.length === 0 && (
            <Text size="sm" tone="muted">{t`The company has no checklist.`}</Text>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
