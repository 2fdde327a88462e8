import type { Catalogue } from '@jazb/core/contract/catalogue';
import type { Endpoint } from '@jazb/core/contract/operation';
import { Button, DeleteDialog, EmptyState, type EmptyStateProps } from '@jazb/ui';
import type { Query } from '@jazb/ui/app';
import { call, Loaded, Page, type PageProps } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { ActionButton } from './action-button';
import { CatalogueTable, type Column } from './catalogue-table';

export interface EntryDialogProps<Entry> {
  /** Absent for a new one. */
  entry?: Entry;
  onClose: () => void;
}

export interface CataloguePageProps<Entry> extends Omit<PageProps, 'actions'> {
  /** `useOperation` of the catalogue's list. */
  query: Pick<Query<{ data: Entry[] }>, 'data' | 'error' | 'isValidating'> & {
    mutate: () => unknown;
  };
  addLabel: string;
  /** Absent for a list whose last entry cannot be deleted. */
  empty?: EmptyStateProps;
  columns: Column<Entry>[];
  /** The dialog that adds and edits an entry, or else the address of the page that does. */
  editor: ComponentType<EntryDialogProps<Entry>> | { pathOf: (entry?: Entry) => string };
  /** The operation that deletes an entry, or else a dialog that asks more than yes or no. */
  remover: Endpoint<Catalogue['remove']> | ComponentType<Required<EntryDialogProps<Entry>>>;
  /** What deleting an entry does to the records that use it. */
  deleteNote?: (entry: Entry) => ReactNode;
  editRefusal?: (entry: Entry) => string | undefined;
  deleteRefusal?: (entry: Entry) => string | undefined;
  /** More `ActionButton`s, before edit and delete. */
  actions?: (entry: Entry) => ReactNode;
  after?: ReactNode;
}

/** A settings page that lists a catalogue. Its children come before the list. */
export function CataloguePage<Entry extends { id: number; name: string }>({
  query,
  addLabel,
  empty,
  columns,
  editor: Editor,
  remover: Remover,
  deleteNote,
  editRefusal,
  deleteRefusal,
  actions,
  after,
  children,
  ...page
}: CataloguePageProps<Entry>): ReactElement {
  const { t } = useLingui();
  const [editing, setEditing] = useState<{ entry?: Entry }>();
  const [deleting, setDeleting] = useState<Entry>();
  const pathOf = 'pathOf' in Editor ? Editor.pathOf : undefined;

  const addButton = pathOf ? (
    <Button asChild variant="primary" icon={<Plus />}>
      <Link to={pathOf()}>{addLabel}</Link>
    </Button>
  ) : (
    <Button variant="primary" icon={<Plus />} onClick={() => setEditing({})}>
      {addLabel}
    </Button>
  );

  function actionsOf(entry: Entry): ReactElement {
    const { name } = entry;
    return (
      <>
        {actions?.(entry)}
        <ActionButton
          label={t`Edit ${name}`}
          icon={<Pencil />}
          refusal={editRefusal?.(entry)}
          {...(pathOf ? { to: pathOf(entry) } : { onClick: () => setEditing({ entry }) })}
        />
        <ActionButton
          label={t`Delete ${name}`}
          icon={<Trash2 />}
          refusal={deleteRefusal?.(entry)}
          onClick={() => setDeleting(entry)}
        />
      </>
    );
  }

  return (
    <Page {...page} actions={addButton}>
      {children}
      <Loaded query={query}>
        {({ data }) =>
          empty && data.length === 0 ? (
            <EmptyState {...empty} />
          ) : (
            <CatalogueTable
              label={page.title}
              entries={data}
              columns={columns}
              actions={actionsOf}
            />
          )
        }
      </Loaded>
      {after}
      {editing && !('pathOf' in Editor) && (
        <Editor entry={editing.entry} onClose={() => setEditing(undefined)} />
      )}
      {deleting &&
        ('method' in Remover ? (
          <DeleteDialog
            open
            name={deleting.name}
            description={deleteNote?.(deleting)}
            onClose={() => setDeleting(undefined)}
            onConfirm={async () => {
              await call(Remover, { id: deleting.id }, { quiet: true });
              await query.mutate();
            }}
          />
        ) : (
          <Remover entry={deleting} onClose={() => setDeleting(undefined)} />
        ))}
    </Page>
  );
}
