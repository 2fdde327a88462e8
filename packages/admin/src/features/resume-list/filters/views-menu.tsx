import { deleteSavedView, listSavedViews } from '@jazb/core/contract/saved-views';
import type { Named } from '@jazb/core/contract/shapes';
import { DeleteDialog, Menu, MenuCheckItem, MenuItem, MenuLabel, MenuSeparator } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Bookmark, BookmarkPlus, Trash2, UsersRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, useOperation } from '../../../shared';
import { BarButton } from '../../../shared/review';
import { SaveViewDialog } from './save-view-dialog';
import type { Filters } from './use-filters';

interface ViewsMenuProps {
  filters: Filters;
  /** The job that the screen is fixed to. */
  jobId?: number;
}

export function ViewsMenu({ filters, jobId }: ViewsMenuProps): ReactElement {
  const { t } = useLingui();
  const [isSaving, setSaving] = useState(false);
  const [deleting, setDeleting] = useState<Named>();
  const { data, error, mutate } = useOperation(listSavedViews, { jobId });
  // One saved in the company's list may name a job, or a filter that only that list has.
  const views = (data?.data ?? []).filter(({ query }) => {
    const params = new URLSearchParams(query);
    if (!jobId) return true;
    const isForOtherJob = Number(params.get('jobId') ?? jobId) !== jobId;
    return !isForOtherJob && !params.has('stepKinds') && !params.has('isArchived');
  });
  const current = views.find(
    ({ query }) => filters.query && filters.normalise(query) === filters.query,
  );

  return (
    <>
      <Menu
        align="start"
        trigger={
          <BarButton
            variant={current && 'soft'}
            icon={<Bookmark />}
            text={current?.name ?? t`Views`}
          />
        }
      >
        <MenuLabel>
          {error?.message ??
            (views.length > 0 ? t`Saved views` : t`Filter the list, then save it here`)}
        </MenuLabel>
        {views.map((view) => (
          <MenuCheckItem
            key={view.id}
            icon={view.isShared ? <UsersRound role="img" aria-label={t`Shared`} /> : <Bookmark />}
            value={view === current}
            onChange={(isOn) => filters.restore(isOn ? view.query : '')}
          >
            <bdi>{view.name}</bdi>
          </MenuCheckItem>
        ))}
        <MenuSeparator />
        <MenuItem
          icon={<BookmarkPlus />}
          disabled={!filters.query}
          onSelect={() => setSaving(true)}
        >
          {t`Save this view`}
        </MenuItem>
        {current?.canDelete && (
          <MenuItem danger icon={<Trash2 />} onSelect={() => setDeleting(current)}>
            {t`Delete this view`}
          </MenuItem>
        )}
      </Menu>
      {isSaving && (
        <SaveViewDialog filters={filters} jobId={jobId} onClose={() => setSaving(false)} />
      )}
      {deleting && (
        <DeleteDialog
          open
          name={deleting.name}
          onClose={() => setDeleting(undefined)}
          onConfirm={async () => {
            await call(deleteSavedView, { id: deleting.id }, { quiet: true });
            await mutate();
          }}
        />
      )}
    </>
  );
}
