import {
  type CustomTest,
  createTest,
  getTest,
  listTests,
  updateTest,
} from '@jazb/core/contract/tests';
import { Button, Callout, Card, Grid, NumberInput, Stack, TextArea, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, Suspense, useState } from 'react';
import { useNavigate } from 'react-router';
import {
  Form,
  FormField,
  Loaded,
  lazyPart,
  Page,
  useErrorFocus,
  useIdParam,
  useOperation,
  useUnsavedChanges,
} from '../../../shared';
import { editing, SaveBar, useCatalogueForm } from '../../../shared/catalogue';
import type { PreviewDialogProps } from './preview-dialog';
import { draftOf } from './question-draft';
import { QuestionList } from './question-list';

const PreviewDialog = lazyPart(async () => (await import('./preview-dialog')).PreviewDialog);

const listPath = '/setting/test';

interface TestEditorProps {
  /** What the form starts from. */
  test?: CustomTest;
  isCopy?: boolean;
}

function TestEditor({ test, isCopy }: TestEditorProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [questions] = useState(() => test?.questions.map(draftOf) ?? [draftOf()]);
  const name = test?.name ?? '';
  const form = useCatalogueForm({
    list: listTests,
    create: createTest,
    update: updateTest,
    id: isCopy ? undefined : test?.id,
    defaultValues: {
      name: isCopy ? t`Copy of ${name}` : name,
      minutes: test?.minutes ?? 20,
      description: test?.description ?? '',
      questions,
    },
    onSaved: () => navigate(listPath),
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);
  const [previewed, setPreviewed] = useState<PreviewDialogProps['test']>();

  function preview(): void {
    const { data } = createTest.input.safeParse(form.getValues());
    // What is not valid cannot be saved either, so submitting it only shows what is wrong.
    if (data) setPreviewed(data);
    else form.submit();
  }

  return (
    <>
      <Form form={form}>
        <Stack ref={area}>
          {test && !isCopy && (
            <Callout tone="info">{t`Changes apply from now on. Whoever has already been sent this test keeps it as it was.`}</Callout>
          )}
          <Card>
            <Stack>
              <Grid columns={2} align="start">
                <FormField form={form} name="name" label={t`Test name`} required>
                  {(field) => <TextInput {...field} />}
                </FormField>
                <FormField form={form} name="minutes" label={t`Time in minutes`} required>
                  {(field) => <NumberInput {...field} value={field.value as number | null} />}
                </FormField>
              </Grid>
              <FormField
                form={form}
                name="description"
                label={t`Description`}
                hint={t`The candidate reads it before starting.`}
              >
                {(field) => <TextArea {...field} rows={2} value={field.value ?? ''} />}
              </FormField>
            </Stack>
          </Card>
          <QuestionList />
        </Stack>
        <SaveBar form={form} cancelTo={listPath}>
          <Button onClick={preview}>{t`Preview`}</Button>
        </SaveBar>
      </Form>
      <Suspense>
        {previewed && <PreviewDialog test={previewed} onClose={() => setPreviewed(undefined)} />}
      </Suspense>
    </>
  );
}

export function TestPage(): ReactElement {
  const { t } = useLingui();
  const [[testId], [copyOf]] = [useIdParam('testId'), useIdParam('copyOf')];
  const id = testId ?? copyOf;
  const query = useOperation(getTest, id ? { id } : null, editing);
  return (
    <Page
      layout="narrow"
      title={testId ? t`Edit the test` : t`New test`}
      back={{ to: listPath, label: t`Tests` }}
    >
      {id ? (
        <Loaded query={query}>
          {(test) => <TestEditor key={id} test={test} isCopy={!testId} />}
        </Loaded>
      ) : (
        <TestEditor />
      )}
    </Page>
  );
}
