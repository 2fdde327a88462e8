import type { Search } from '@jazb/core/contract/board-address';
import { Button, Dialog } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { boardApi } from '../../../shared';
import { FilterFields } from './filter-fields';

export interface FilterDialogProps {
  slug: string;
  search: Search;
  onChange: (search: Search) => void;
  onClose: () => void;
}

export function FilterDialog({ slug, search, onChange, onClose }: FilterDialogProps): ReactElement {
  const { t } = useLingui();
  const [draft, setDraft] = useState(search);
  const count = useOperation(boardApi.listPublisherJobs, { ...draft, slug, perPage: 1 }).data
    ?.total;
  return (
    <Dialog
      open
      title={t`Advanced search`}
      onClose={onClose}
      onSubmit={() => {
        onChange(draft);
        onClose();
      }}
      footer={
        <>
          <Button onClick={() => setDraft({ q: draft.q })}>{t`Clear the filters`}</Button>
          <Button type="submit" variant="primary">
            {count === undefined
              ? t`Show the jobs`
              : t`${plural(count, { 0: 'No job matches', one: 'Show # job', other: 'Show # jobs' })}`}
          </Button>
        </>
      }
    >
      <FilterFields value={draft} onChange={setDraft} />
    </Dialog>
  );
}
