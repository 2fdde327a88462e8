import type { Resume } from '@jazb/core/contract/resumes';
import { listScores } from '@jazb/core/contract/scores';
import { Button, EmptyState, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, useCan, useOperation } from '../../shared';
import { CardScores } from './card-scores';

export function ScoresTab({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const canAddCards = useCan('catalogues.manage');
  return (
    <Loaded query={useOperation(listScores, { id: resume.id })}>
      {({ data }) => (
        <Stack gap={3}>
          {data.map((card) => (
            <CardScores key={card.id} card={card} resume={resume} />
          ))}
          {data.length === 0 && (
            <EmptyState
              compact
              icon={<Star />}
              title={t`The company has no scoring card`}
              action={
                canAddCards && (
                  <Button asChild>
                    <Link to="/setting/create-edit-scoring-card">{t`New scoring card`}</Link>
                  </Button>
                )
              }
            />
          )}
        </Stack>
      )}
    </Loaded>
  );
}
