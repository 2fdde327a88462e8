import { Loaded, type LoadedProps, NotFound, Page, type PageProps } from '@jazb/ui/app';
import type { ReactElement, ReactNode } from 'react';
import { Fragment } from 'react';

export interface EntryPageProps<Entry> extends Omit<PageProps, 'children'> {
  /** `useOperation` of the catalogue's list, with `editing`. */
  query: LoadedProps<{ data: Entry[] }>['query'];
  /** Null for a new entry. */
  id: number | null;
  children: (entry: Entry | undefined, all: Entry[]) => ReactNode;
}

/** A form reads its entry once, so it must come from the server, and must not change under it. */
export const editing = { fresh: true, revalidateOnFocus: false };

/** The page of a catalogue's entry that is too large for a dialog. */
export function EntryPage<Entry extends { id: number }>({
  query,
  id,
  children,
  ...page
}: EntryPageProps<Entry>): ReactElement {
  return (
    <Page layout="narrow" {...page}>
      <Loaded query={query}>
        {({ data }) => {
          const entry = data.find((each) => each.id === id);
          return id && !entry ? (
            <NotFound />
          ) : (
            <Fragment key={id}>{children(entry, data)}</Fragment>
          );
        }}
      </Loaded>
    </Page>
  );
}
