import type { SittingAnswers } from '@jazb/core/contract/sittings';
import { testImagePath } from '@jazb/core/domain';
import { Badge, Card, Row, Stack, softTones, styled, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check, Circle, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

type Question = SittingAnswers['questions'][number];

const Picture = styled('img', {
  alignSelf: 'start',
  maxWidth: '100%',
  maxHeight: 200,
  borderRadius: '$md',
  backgroundColor: '#fff',
});

const Choice = styled('li', {
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  padding: '$1 $2',
  borderRadius: '$md',
  fontSize: '$sm',
  variants: { tone: softTones },
});

function Choices({ options, answer }: Question): ReactElement {
  const { t } = useLingui();
  return (
    <Stack as="ul" gap={1}>
      {options.map(({ text, image, isCorrect }, index) => {
        const isChosen = Array.isArray(answer) && answer.includes(index);
        const verdict = isCorrect ? t`Chosen, correct` : t`Chosen, wrong`;
        const Mark = isChosen ? (isCorrect ? Check : X) : Circle;
        return (
          <Choice key={index} tone={isChosen ? (isCorrect ? 'success' : 'danger') : undefined}>
            <Mark size={14} />
            <Stack grow gap={1} align="start">
              <bdi>{text}</bdi>
              {image && <Picture src={testImagePath(image)} alt="" />}
            </Stack>
            {(isChosen || isCorrect) && (
              <Text size="xs" css={{ flex: 'none' }}>
                {isChosen ? verdict : t`Correct answer`}
              </Text>
            )}
          </Choice>
        );
      })}
    </Stack>
  );
}

interface MarkedQuestionProps {
  question: Question;
  index: number;
  /** The field for its points, where it is graded by hand. */
  children?: ReactNode;
}

export function MarkedQuestion({ question, index, children }: MarkedQuestionProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { type, title, image, answer } = question;
  const [points, most] = [format.number(question.points ?? 0), format.number(question.score)];
  const tone = question.points === question.score ? 'success' : 'neutral';
  return (
    <Card as="li" css={{ breakInside: 'avoid' }}>
      <Stack gap={2}>
        <Row align="start">
          <Text tone="faint">{format.number(index + 1)}</Text>
          <Text multiline weight="medium" css={{ flex: 1 }}>
            {title}
          </Text>
          {question.points === null ? (
            <Badge tone="warning">{t`Needs grading`}</Badge>
          ) : (
            <Badge tone={tone}>{t`${points} of ${most}`}</Badge>
          )}
        </Row>
        {image && <Picture src={testImagePath(image)} alt="" />}
        {type !== 'descriptive' && <Choices {...question} />}
        {typeof answer === 'string' && (
          <Text
            multiline
            css={{ padding: '$2 $3', borderRadius: '$md', backgroundColor: '$subtle' }}
          >
            {answer}
          </Text>
        )}
        {!answer?.length && <Text size="sm" tone="muted">{t`Left unanswered`}</Text>}
        {children}
      </Stack>
    </Card>
  );
}
