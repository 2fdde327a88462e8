import { Badge, EmptyState, Inline, SearchInput, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { TextSearch } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Page } from '../../../shared';
import { useCountWords } from '../bulk/use-count-words';
import { FilterBar } from '../filters/filter-bar';
import { useFilters } from '../filters/use-filters';
import { ExportButton } from '../list-actions';
import { useResumeList } from '../paging/use-resume-list';
import { ResumeResults } from '../rows/resume-results';

function Syntax({ id }: { id: string }): ReactElement {
  const { t } = useLingui();
  const hints = [
    [t`"project manager"`, t`an exact phrase`],
    [t`-intern`, t`without this word`],
  ];
  return (
    <Inline id={id} css={{ gap: '$1 $4' }}>
      {hints.map(([example, meaning]) => (
        <Text key={example} size="xs" tone="muted">
          <Badge css={{ backgroundColor: '$muted' }}>{example}</Badge> {meaning}
        </Text>
      ))}
    </Inline>
  );
}

export function SearchPage(): ReactElement {
  const { t } = useLingui();
  const hintId = useId();
  const countWords = useCountWords();
  const filters = useFilters({ defaultSort: 'relevance' });
  const { filter, sort, isFiltered, change } = filters;
  const list = useResumeList(isFiltered ? filter : null, sort);
  const found = list.query.data;

  return (
    <Page
      layout="full"
      title={t`Resume search`}
      actions={Boolean(found?.total) && <ExportButton filter={filter} />}
    >
      <Stack gap={2} css={{ flex: 'none' }}>
        <SearchInput
          autoFocus
          size="lg"
          value={filter.q}
          onChange={(q) => change({ q })}
          aria-label={t`Search the resumes`}
          aria-describedby={hintId}
          placeholder={t`A name, a mobile number, a skill, or any words of a resume`}
        />
        <Syntax id={hintId} />
      </Stack>
      <FilterBar filters={filters} withoutSearch>
        <Text role="status" tone="muted">
          {found && countWords(found.total, found.totalIsCapped)}
        </Text>
      </FilterBar>
      {isFiltered ? (
        <ResumeResults
          showsPassages
          label={t`Resumes`}
          columns={[]}
          list={list}
          filter={filter}
          filters={filters}
          empty={null}
        />
      ) : (
        <EmptyState
          icon={<TextSearch />}
          title={t`Find anyone who has ever applied`}
          description={t`The search reads names, contact details, records, answers and the text of resume files, in every job that you can see.`}
        />
      )}
    </Page>
  );
}
