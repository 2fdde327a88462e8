import { searchTitle } from '@jazb/core/contract/board-address';
import type { Board } from '@jazb/core/contract/boards';
import { Button, Heading, ScrollToTop, styled, Text } from '@jazb/ui';
import { Loaded, NotFound } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Container, useBoard, useHostedBoard } from '../../shared';
import { Results } from './list/results';
import { PopularSearches } from './search/popular-searches';
import { SearchBar } from './search/search-bar';
import { useSearch } from './search/use-search';
import { useSiteTitle } from './use-site-title';

const Band = styled('div', {
  paddingBlock: '$4',
  borderBlockEnd: '1px solid $border',
  backgroundColor: '$accentSoft',
  '@md': { paddingBlock: '$6' },
});

function SearchPage({ board }: { board: Board }): ReactElement {
  const { t, i18n } = useLingui();
  const { path } = useHostedBoard();
  const { search, setSearch } = useSearch(board);
  const title = search ? searchTitle(search, board.terms, i18n) : t`Page not found`;
  useSiteTitle(title, board.name);
  if (!search) {
    const onward = (
      <Button asChild variant="primary">
        <Link to={path}>{t`See other jobs`}</Link>
      </Button>
    );
    return <NotFound titleAs="h1" title={title} action={onward} />;
  }
  return (
    <>
      <Band>
        <Container gap={3}>
          <div>
            <Heading as="h1" size={{ '@initial': 'xl', '@md': 'xxl' }}>
              {title}
            </Heading>
            <Text as="p" tone="muted">
              <bdi>{board.description}</bdi>
            </Text>
          </div>
          <SearchBar board={board} search={search} onChange={setSearch} />
        </Container>
      </Band>
      <Container gap={8} css={{ paddingBlock: '$4 $12' }}>
        <Results board={board} search={search} onClear={() => setSearch({})} />
        <PopularSearches terms={board.terms} />
      </Container>
      <ScrollToTop />
    </>
  );
}

export function BoardPage(): ReactElement {
  return (
    <Loaded query={useBoard(useHostedBoard().slug)}>
      {(board) => <SearchPage board={board} />}
    </Loaded>
  );
}
