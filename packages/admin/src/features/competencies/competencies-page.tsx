import { deleteCompetency, listCompetencies } from '@jazb/core/contract/competencies';
import { useLingui } from '@lingui/react/macro';
import { Target } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { CataloguePage, TwoLines } from '../../shared/catalogue';
import { CompetencyDialog } from './competency-dialog';

export function CompetenciesPage(): ReactElement {
  const { t } = useLingui();
  return (
    <CataloguePage
      layout="narrow"
      title={t`Competencies`}
      description={t`The qualities that your scoring cards are made of.`}
      query={useOperation(listCompetencies, {})}
      addLabel={t`New competency`}
      empty={{
        icon: <Target />,
        title: t`No competencies yet`,
        description: t`Add what you look for in people, such as problem solving.`,
      }}
      columns={[
        {
          header: t`Competency`,
          cell: ({ name, description }) => <TwoLines first={name} second={description} />,
        },
      ]}
      editor={CompetencyDialog}
      remover={deleteCompetency}
      deleteNote={() => t`Scoring cards that have it keep it.`}
    />
  );
}
