import { busiestSearches, searchAddress, searchTitle } from '@jazb/core/contract/board-address';
import type { BoardTerms } from '@jazb/core/contract/boards';
import { Button, Heading, Row, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useHostedBoard } from '../../../shared';

export function PopularSearches({ terms }: { terms: BoardTerms }): ReactNode {
  const { t, i18n } = useLingui();
  const { path } = useHostedBoard();
  const searches = busiestSearches(terms, 5);
  return (
    searches.length > 0 && (
      <Stack as="nav" gap={3} aria-labelledby="popular-searches">
        <Heading id="popular-searches" size="md">{t`Where companies are hiring`}</Heading>
        <Row wrap>
          {searches.map((search) => {
            const { pathname } = searchAddress(path, search, terms);
            return (
              <Button key={pathname} asChild size="sm">
                <Link to={pathname}>{searchTitle(search, terms, i18n)}</Link>
              </Button>
            );
          })}
        </Row>
      </Stack>
    )
  );
}
