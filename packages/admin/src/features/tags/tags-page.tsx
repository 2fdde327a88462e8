import { deleteTag, listTags } from '@jazb/core/contract/tags';
import { useLingui } from '@lingui/react/macro';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { CataloguePage } from '../../shared/catalogue';
import { TagBadge } from './tag-badge';
import { TagDialog } from './tag-dialog';

export function TagsPage(): ReactElement {
  const { t } = useLingui();
  return (
    <CataloguePage
      layout="narrow"
      title={t`Tags`}
      description={t`Short labels that your team shares for marking resumes.`}
      query={useOperation(listTags, {})}
      addLabel={t`New tag`}
      empty={{
        icon: <Tags />,
        title: t`No tags yet`,
        description: t`Add one for anything that you want to spot at a glance.`,
      }}
      columns={[{ header: t`Tag`, cell: (tag) => <TagBadge {...tag} /> }]}
      editor={TagDialog}
      remover={deleteTag}
    />
  );
}
