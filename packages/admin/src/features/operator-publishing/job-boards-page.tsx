import type { JobBoard } from '@jazb/core/contract/job-boards';
import {
  listManagedJobBoards,
  setJobBoardLogo,
  updateJobBoard,
} from '@jazb/core/contract/operator-publishing';
import { Card, CardHeader, Grid, Inline, Stack, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  Loaded,
  Page,
  revalidate,
  SubmitButton,
  useOperation,
  useOperationForm,
  useUnsavedChanges,
} from '../../shared';
import { StoredImage } from '../../shared/catalogue';

function BoardCard({ board: { logo, ...board } }: { board: JobBoard }): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: updateJobBoard.input,
    defaultValues: board,
    onSubmit: async (values, send) => {
      toast.success((await send(updateJobBoard, values)).message);
      form.reset(values);
      await revalidate(listManagedJobBoards);
    },
  });
  useUnsavedChanges(form.formState);
  return (
    <Card as="li">
      <CardHeader title={board.name} />
      <Form form={form} gap={3}>
        <Grid columns={2} align="start">
          <FormField form={form} name="name" label={t`Display name`}>
            {(field) => <TextInput {...field} />}
          </FormField>
          <FormField form={form} name="panelUrl" label={t`Employer panel address`}>
            {(field) => <TextInput {...field} type="url" />}
          </FormField>
        </Grid>
        <FormFailure form={form} />
        <Inline justify="between" align="end">
          <StoredImage
            label={t`Logo`}
            url={logo}
            operation={setJobBoardLogo}
            input={{ id: board.id }}
            removeQuestion={t`Remove the logo?`}
            onSaved={() => revalidate(listManagedJobBoards)}
          />
          <SubmitButton form={form} disabled={!form.formState.isDirty}>{t`Save`}</SubmitButton>
        </Inline>
      </Form>
    </Card>
  );
}

export function JobBoardsPage(): ReactElement {
  const { t } = useLingui();
  return (
    <Page
      layout="narrow"
      title={t`Job boards`}
      description={t`Where companies keep accounts and ads. A panel's domain is also where its ads and mail are expected from.`}
    >
      <Loaded query={useOperation(listManagedJobBoards, {}, { fresh: true })}>
        {({ data }) => (
          <Stack as="ul">
            {data.map((board) => (
              <BoardCard key={board.id} board={board} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
