import { deleteTest, listTests, type TestOutline } from '@jazb/core/contract/tests';
import { inLanguage, testPagePath } from '@jazb/core/domain';
import { Badge, Button, Card, Grid, Heading, Inline, Row, Stack, Text, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ClipboardPen, CopyPlus, ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { ActionButton, CataloguePage } from '../../shared/catalogue';
import { useTestSize } from './use-test-options';

const editorPath = '/setting/create-edit-test';

function BuiltInTests({ tests }: { tests: TestOutline[] }): ReactElement {
  const { t } = useLingui();
  const sizeOf = useTestSize();
  const locale = useLocale();
  return (
    <Stack as="section" gap={3}>
      <div>
        <Heading size="md">{t`Built-in tests`}</Heading>
        <Text size="sm" tone="muted">
          {t`Ready to send from any resume. They are not the official instruments, and are not validated in Persian: use them to start a conversation, never as the only ground for a decision.`}
        </Text>
      </div>
      <Grid columns={2} gap={3}>
        {tests.map((test) => (
          <Card key={test.id}>
            <Stack gap={1} css={{ height: '100%' }}>
              <Text weight="bold">{test.name}</Text>
              <Text size="sm" tone="muted" css={{ flex: 1 }}>
                {test.description}
              </Text>
              <Row justify="between">
                <Text size="xs" tone="faint">
                  {sizeOf(test)}
                </Text>
                <Button asChild size="sm" icon={<ExternalLink />}>
                  <a
                    href={inLanguage(testPagePath(test.id), locale)}
                    target="_blank"
                    rel="noreferrer"
                  >{t`Try it yourself`}</a>
                </Button>
              </Row>
            </Stack>
          </Card>
        ))}
      </Grid>
    </Stack>
  );
}

export function TestsPage(): ReactElement {
  const { t } = useLingui();
  const sizeOf = useTestSize();
  const query = useOperation(listTests, {});
  const all = query.data?.data;
  const nameAndSize = (test: TestOutline): ReactElement => (
    <Stack gap={0} align="start">
      <Inline>
        <Text as="bdi" weight="medium">
          {test.name}
        </Text>
        {test.isOpen && <Badge tone="accent">{t`Open to all`}</Badge>}
      </Inline>
      <Text size="xs" tone="muted">
        {sizeOf(test)}
      </Text>
    </Stack>
  );

  return (
    <CataloguePage
      layout="narrow"
      title={t`Tests`}
      description={t`Write your own questions. Choices mark themselves, and you grade written answers.`}
      query={{ ...query, data: all && { data: all.filter(({ kind }) => kind === 'custom') } }}
      addLabel={t`New test`}
      empty={{ compact: true, icon: <ClipboardPen />, title: t`No custom tests yet` }}
      columns={[{ header: t`Custom tests`, cell: nameAndSize, wrap: true }]}
      actions={({ id, name }) => (
        <ActionButton
          label={t`Make a copy of ${name}`}
          icon={<CopyPlus />}
          to={`${editorPath}?copyOf=${id}`}
        />
      )}
      editor={{ pathOf: (entry) => (entry ? `${editorPath}?testId=${entry.id}` : editorPath) }}
      remover={deleteTest}
      deleteNote={() => t`Those already sent can still be answered, and their results stay.`}
      after={all && <BuiltInTests tests={all.filter(({ kind }) => kind !== 'custom')} />}
    />
  );
}
