import {
  getSittingAnswers,
  gradeSitting,
  listSittings,
  pointsInput,
  type SittingAnswers,
} from '@jazb/core/contract/sittings';
import { optional } from '@jazb/core/fields';
import {
  ActionBar,
  Badge,
  Button,
  Card,
  NumberInput,
  Progress,
  Stack,
  Text,
  toast,
  useNumberFormat,
} from '@jazb/ui';
import { PrintButton } from '@jazb/ui/test-report';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Columns3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import * as z from 'zod/mini';
import {
  Form,
  FormFailure,
  FormField,
  Loaded,
  Page,
  SubmitButton,
  useOperation,
  useOperationForm,
  useUnsavedChanges,
} from '../../shared';
import { revalidateResumes } from '../../shared/review';
import { MarkedQuestion } from './marked-question';
import { useSittingStory } from './sitting-item';

function Total({ sitting, questions }: SittingAnswers): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const story = useSittingStory()(sitting);
  const [earned, most] = (['points', 'score'] as const).map((key) =>
    questions.reduce((sum, each) => sum + (each[key] ?? 0), 0),
  );
  const [points, total] = [format.number(earned ?? 0), format.number(most ?? 0)];
  const count = sitting.ungradedCount;
  return (
    <Card>
      <Stack gap={2}>
        <Progress
          label={t`Points: ${points} of ${total}`}
          value={earned ?? 0}
          max={most}
          valueText={
            count > 0
              ? t`${plural(count, { one: '# answer needs', other: '# answers need' })} grading`
              : undefined
          }
        />
        <Text size="sm" tone="muted">
          {story}
        </Text>
      </Stack>
    </Card>
  );
}

// A grader may leave some for later, so each is optional here.
const schema = z.object({ marks: z.array(z.object({ points: optional(pointsInput) })) });

function Paper({ paper }: { paper: SittingAnswers }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { sitting, questions, canGrade } = paper;
  const written = questions.flatMap(({ type, answer }, index) =>
    canGrade && type === 'descriptive' && answer ? index : [],
  );
  const form = useOperationForm({
    schema,
    defaultValues: { marks: questions.map(({ points }) => ({ points })) },
    async onSubmit(values, send) {
      const marks = written.flatMap((index) => {
        const points = values.marks[index]?.points ?? null;
        return points === null ? [] : { index, points };
      });
      toast.success((await send(gradeSitting, { id: sitting.id, marks })).message);
      form.reset(values);
      await revalidateResumes(getSittingAnswers, listSittings);
    },
  });
  useUnsavedChanges(form.formState);

  return (
    <Form form={form}>
      <Total {...paper} />
      <Stack as="ol" gap={3}>
        {questions.map((question, index) => {
          const most = format.number(question.score);
          return (
            <MarkedQuestion key={index} question={question} index={index}>
              {written.includes(index) && (
                <FormField
                  form={form}
                  name={`marks.${index}.points`}
                  label={t`Points given`}
                  css={{ width: 140, '@media print': { display: 'none' } }}
                >
                  {(field) => (
                    <NumberInput
                      {...field}
                      value={field.value as number | null}
                      decimals={2}
                      unit={t`out of ${most}`}
                    />
                  )}
                </FormField>
              )}
            </MarkedQuestion>
          );
        })}
      </Stack>
      {written.length > 0 && (sitting.ungradedCount > 0 || form.formState.isDirty) && (
        <ActionBar notice={<FormFailure form={form} />}>
          <SubmitButton form={form}>{t`Save the grades`}</SubmitButton>
        </ActionBar>
      )}
    </Form>
  );
}

export function AnswersPage(): ReactElement {
  const { t } = useLingui();
  const { linkId = '' } = useParams();
  const query = useOperation(getSittingAnswers, { id: linkId }, { fresh: true });
  const { sitting, resume, canCompare } = query.data ?? {};
  return (
    <Page
      layout="narrow"
      title={resume?.name ?? t`Test`}
      meta={
        sitting && (
          <Badge tone="accent" css={{ fontSize: '$md' }}>
            <bdi>{sitting.test.name}</bdi>
          </Badge>
        )
      }
      description={resume && <bdi>{resume.job.title}</bdi>}
      back={resume && { to: `/resumes/detail?resumeId=${resume.id}&tab=tests`, label: t`Resume` }}
      actions={
        sitting &&
        resume && (
          <>
            {canCompare && (
              <Button asChild data-screen-only icon={<Columns3 />}>
                <Link
                  to={`/resumes/test-comparison?jobId=${resume.job.id}&testId=${sitting.test.id}`}
                >{t`Compare candidates`}</Link>
              </Button>
            )}
            <PrintButton />
          </>
        )
      }
    >
      <Loaded query={query}>{(paper) => <Paper key={paper.sitting.id} paper={paper} />}</Loaded>
    </Page>
  );
}
