import { deleteScoringCard, listScoringCards } from '@jazb/core/contract/scoring-cards';
import { Badge, Inline, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { CataloguePage, TwoLines } from '../../shared/catalogue';

const editorPath = '/setting/create-edit-scoring-card';

export function ScoringCardsPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (
    <CataloguePage
      title={t`Scoring cards`}
      description={t`Competencies with weights, so that every reviewer judges by the same measure.`}
      query={useOperation(listScoringCards, {})}
      addLabel={t`New scoring card`}
      empty={{
        icon: <ClipboardCheck />,
        title: t`No scoring cards yet`,
        description: t`Make one for each kind of interview.`,
      }}
      columns={[
        {
          header: t`Scoring card name`,
          cell: ({ name, description }) => <TwoLines first={name} second={description} />,
        },
        {
          header: t`Competencies`,
          wrap: true,
          cell: ({ competencies }) => (
            <Inline gap={1}>
              {competencies.map(({ competencyId, name, weight }) => (
                <Badge key={competencyId}>
                  <bdi>{name}</bdi> × {format.number(weight)}
                </Badge>
              ))}
            </Inline>
          ),
        },
      ]}
      editor={{ pathOf: (entry) => (entry ? `${editorPath}?cardId=${entry.id}` : editorPath) }}
      remover={deleteScoringCard}
    />
  );
}
