import { invite } from '@jazb/core/contract/invitations';
import { Button, Card, Grid, Inline, Row, Stack, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import {
  Form,
  FormFailure,
  FormField,
  Page,
  SubmitButton,
  useOperationForm,
  useUnsavedChanges,
} from '../../shared';
import { blankPlacement, PlacementFields } from '../members';
import { type Issued, IssuedLink } from './issued-link';

type Team = Pick<typeof blankPlacement, 'roleId' | 'departmentId'>;

interface InviteFormProps {
  /** The last invitation's, since colleagues are invited a team at a time. */
  team?: Team;
  onIssued: (issued: Issued, team: Team) => void;
}

function InviteForm({ team, onIssued }: InviteFormProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: invite.input,
    defaultValues: { username: '', ...blankPlacement, ...team },
    async onSubmit(values, send) {
      const { username, roleId, departmentId } = invite.input.parse(values);
      onIssued({ ...(await send(invite, values)), username }, { roleId, departmentId });
    },
  });
  useUnsavedChanges(form.formState);
  return (
    <Form form={form}>
      <FormField form={form} name="username" label={t`Email or mobile number`} required>
        {(field) => <TextInput {...field} autoFocus dir="ltr" autoComplete="off" />}
      </FormField>
      <Grid columns={2}>
        <PlacementFields />
      </Grid>
      <FormFailure form={form} />
      <Row justify="end">
        <SubmitButton form={form}>{t`Send the invitation`}</SubmitButton>
      </Row>
    </Form>
  );
}

export function InvitePage(): ReactElement {
  const { t } = useLingui();
  const [issued, setIssued] = useState<Issued>();
  const [team, setTeam] = useState<Team>();
  const list = { to: '/setting/invitation', label: t`Invitations` };
  return (
    <Page
      layout="narrow"
      title={t`Invite a colleague`}
      description={t`They get a link, and choose their own password.`}
      back={list}
    >
      <Card padding="lg">
        {issued ? (
          <Stack>
            <IssuedLink issued={issued} />
            <Inline justify="end">
              <Button
                autoFocus
                onClick={() => setIssued(undefined)}
              >{t`Invite someone else`}</Button>
              <Button asChild variant="primary">
                <Link to={list.to}>{t`See the invitations`}</Link>
              </Button>
            </Inline>
          </Stack>
        ) : (
          <InviteForm
            team={team}
            onIssued={(sent, itsTeam) => {
              setIssued(sent);
              setTeam(itsTeam);
            }}
          />
        )}
      </Card>
    </Page>
  );
}
