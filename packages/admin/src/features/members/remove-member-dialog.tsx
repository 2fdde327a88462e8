import { getOpenWork, removeMember } from '@jazb/core/contract/members';
import type { OutputOf } from '@jazb/core/contract/operation';
import { Callout, Card, Row, Skeleton, Stack, Text, toast, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, Loaded, useOperation, useOperationForm, useProfile } from '../../shared';
import { type Colleague, ColleagueSelect, FormDialog } from '../../shared/catalogue';
import { revalidateAccess } from '../roles';
import type { MemberDialogProps } from './edit-member-dialog';

type OpenWork = OutputOf<typeof getOpenWork>;

function canTakeOver(colleague: Colleague, { steps, flows, requests }: OpenWork): boolean {
  return (
    (steps === 0 || colleague.canMoveResumes) &&
    (flows + requests === 0 || colleague.canReviewRequests)
  );
}

export function RemoveMemberDialog({ member, onClose }: MemberDialogProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { id } = member;
  const name = `${member.firstName} ${member.lastName}`;
  const isSelf = useProfile().user.userId === id;
  const query = useOperation(getOpenWork, { id }, { fresh: true });
  const form = useOperationForm({
    schema: removeMember.input,
    defaultValues: { id, successorId: null },
    async onSubmit(values, send) {
      toast.success((await send(removeMember, values)).message);
      await revalidateAccess();
      onClose();
    },
  });

  function renderHandOver(work: OpenWork): ReactElement {
    const open = [
      { label: t`Jobs whose team they are on`, count: work.jobs },
      { label: t`Hiring steps that they approve`, count: work.steps },
      { label: t`Request flows that they approve in`, count: work.flows },
      { label: t`Open recruitment requests`, count: work.requests },
      { label: t`Departments that they head`, count: work.departments },
      { label: t`Resumes assigned to them`, count: work.resumes },
      { label: t`Unfinished tasks`, count: work.tasks },
      { label: t`Coming interviews`, count: work.interviews },
    ].filter(({ count }) => count > 0);
    if (open.length === 0) return <Text>{t`They have no open work to hand over.`}</Text>;
    return (
      <>
        <Card padding="sm" css={{ backgroundColor: '$canvas', boxShadow: 'none' }}>
          <Stack as="ul" gap={1} aria-label={t`Open work`}>
            {open.map(({ label, count }) => (
              <Row as="li" key={label} justify="between">
                {label}
                <Text weight="bold">{format.number(count)}</Text>
              </Row>
            ))}
          </Stack>
        </Card>
        <FormField
          form={form}
          name="successorId"
          label={t`Who takes this work over?`}
          hint={t`Only colleagues whose role allows this work are listed.`}
          required
        >
          {(field) => (
            <ColleagueSelect
              {...field}
              only={(colleague) => colleague.id !== id && canTakeOver(colleague, work)}
            />
          )}
        </FormField>
      </>
    );
  }

  return (
    <FormDialog
      danger
      role="alertdialog"
      form={form}
      title={t`Remove ${name}?`}
      description={t`They are logged out at once and lose all access. History keeps their name.`}
      submitLabel={t`Remove the member`}
      onClose={onClose}
    >
      {isSelf && <Callout tone="warning">{t`This is your own account.`}</Callout>}
      <Loaded query={query} placeholder={<Skeleton height={24} />}>
        {renderHandOver}
      </Loaded>
    </FormDialog>
  );
}
