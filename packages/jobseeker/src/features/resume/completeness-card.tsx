import { goodCompleteness, hintOf, resumeParts } from '@jazb/core/application';
import type { SeekerResume } from '@jazb/core/contract/seeker-resume';
import { Card, colorTransition, Progress, Stack, styled, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CirclePlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { seekerPaths } from '../../shared';
import { editPath } from './paths';

const hintsShown = 3;

const Hint = styled(Link, {
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  minHeight: 40,
  marginInline: '-$2',
  paddingInline: '$2',
  borderRadius: '$md',
  transition: colorTransition,
  '& svg': { flex: 'none', color: '$accentText' },
  '&:hover': { backgroundColor: '$subtle' },
});

interface CompletenessCardProps {
  resume: SeekerResume;
  children?: ReactNode;
}

export function CompletenessCard({ resume, children }: CompletenessCardProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  const isOnResume = useLocation().pathname === seekerPaths.resume;
  const { percent, missing } = resume.completeness;
  const isGood = percent > goodCompleteness;
  const threshold = format.percent(goodCompleteness);
  const hints = resumeParts.filter(({ id }) => missing.includes(id)).slice(0, hintsShown);
  return (
    <Card as="section" aria-label={t`Resume completeness`}>
      <Stack gap={3}>
        <Progress
          label={t`Resume completeness`}
          value={percent}
          tone={isGood ? 'success' : 'warning'}
        />
        <Text as="p" size="sm" tone="muted">
          {isGood
            ? t`Well done: a resume that is more than ${threshold} complete has better odds.`
            : t`A resume that is more than ${threshold} complete has better odds.`}
        </Text>
        {hints.length > 0 && (
          <Stack as="ul" gap={0} aria-label={t`What to add next`}>
            {hints.map((part) => (
              <li key={part.id}>
                <Hint
                  to={editPath(part.id)}
                  replace={isOnResume}
                  preventScrollReset={isOnResume && part.id !== 'file'}
                >
                  <CirclePlus />
                  <Text css={{ flex: 1 }}>{i18n._(hintOf(part, resume))}</Text>
                  <Text size="sm" tone="muted" dir="ltr">
                    +{format.percent(part.weight)}
                  </Text>
                </Hint>
              </li>
            ))}
          </Stack>
        )}
        {children}
      </Stack>
    </Card>
  );
}
