import { Badge, Callout, Card, CardHeader, Combobox, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { errorAt, useCan, useProfile } from '../../../shared';
import type { StepProps } from './step-props';
import { AccessLevels, TeamRow } from './team-row';

export function TeamStep({
  form,
  choices: { colleagues },
  isNew,
}: StepProps & { isNew: boolean }): ReactElement {
  const { t } = useLingui();
  const myId = useProfile().user.userId;
  const hasAllJobs = useCan('jobs.all');
  const { field, fieldState } = useController({ control: form.control, name: 'users' });
  const steps = useWatch({ control: form.control, name: 'steps' });
  const team = field.value;
  const standing = colleagues.filter((each) => each.hasAllJobs || (isNew && each.id === myId));
  const others = colleagues.filter((each) => !standing.includes(each));
  const outsiders = others.filter(({ id }) => !team.some(({ userId }) => userId === id));
  const myLevels = team.find(({ userId }) => userId === myId)?.accessLevels;

  return (
    <Card as="section">
      <CardHeader
        title={t`Hiring team`}
        description={t`Only these people see the job and its resumes. Nobody gets more than their role allows.`}
      />
      <Stack>
        <Stack as="ul" gap={0} aria-label={t`Hiring team`}>
          {standing.map((colleague) => (
            <TeamRow key={colleague.id} colleague={colleague}>
              <Badge>
                <Lock />
                {colleague.hasAllJobs
                  ? t`Always has access to every job`
                  : t`Full access, as the job's creator`}
              </Badge>
            </TeamRow>
          ))}
          {team.map((member, index) => {
            const colleague = others.find(({ id }) => id === member.userId);
            const replaceWith = (...members: typeof team): void =>
              field.onChange(team.flatMap((each) => (each === member ? members : each)));
            return (
              colleague && (
                <TeamRow key={colleague.id} colleague={colleague}>
                  <AccessLevels
                    colleague={colleague}
                    isApprover={steps.some(({ approverIds }) => approverIds.includes(colleague.id))}
                    error={errorAt(fieldState.error, `${index}.accessLevels`)}
                    value={member.accessLevels}
                    onChange={(accessLevels) => replaceWith({ ...member, accessLevels })}
                    onRemove={() => replaceWith()}
                  />
                </TeamRow>
              )
            );
          })}
        </Stack>
        <Combobox
          aria-label={t`Add a member to the team`}
          placeholder={
            outsiders.length > 0 ? t`Add a member to the team` : t`Every member has access`
          }
          disabled={outsiders.length === 0}
          options={outsiders.map(({ id, name, post, roleName }) => ({
            id,
            text: name,
            description: post ?? roleName,
          }))}
          value={null}
          onChange={(userId) =>
            userId && field.onChange([...team, { userId, accessLevels: ['view'] }])
          }
          css={{ '@sm': { maxWidth: 320 } }}
        />
        {!isNew && !hasAllJobs && !myLevels?.includes('manage') && (
          <Callout tone="warning">{t`Once you save, you will no longer be able to edit this job.`}</Callout>
        )}
      </Stack>
    </Card>
  );
}
