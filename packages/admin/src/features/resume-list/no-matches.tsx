import { Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Filters } from './filters/use-filters';

interface NoMatchesProps {
  filters: Filters;
  /** The server does not know something that a filter names. */
  isGone?: boolean;
}

export function NoMatches({ filters: { filter, clear }, isGone }: NoMatchesProps): ReactElement {
  const { t } = useLingui();
  const isOnlySearch = Object.keys(filter).every((key) => key === 'q');
  const advice = isOnlySearch
    ? t`Try fewer words, or another spelling.`
    : t`Remove a filter to see more.`;
  return (
    <EmptyState
      tone="neutral"
      icon={<SearchX />}
      title={t`No resume matches this search`}
      description={isGone ? t`Something that the filters name may have been deleted.` : advice}
      action={
        <Button onClick={() => clear()}>
          {isOnlySearch ? t`Clear the search` : t`Show all resumes`}
        </Button>
      }
    />
  );
}
