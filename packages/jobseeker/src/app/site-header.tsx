import { Button, styled } from '@jazb/ui';
import { sessions, useAccent, withReturnPath } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { CircleUserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { Container, seekerPaths, useBoard, useHostedBoard } from '../shared';
import { BoardMark } from './board-mark';

const Bar = styled('header', {
  backgroundColor: '$surface',
  borderBlockEnd: '1px solid $border',
  '@media print': { display: 'none' },
});

export function SiteHeader(): ReactElement {
  const { t } = useLingui();
  const location = useLocation();
  const { path, slug } = useHostedBoard();
  const board = useBoard(slug).data;
  useAccent(board?.accent);
  const isLoggedIn = useStore(sessions.jobseeker.$isAuthenticated);
  const isOnBoard = !location.pathname.startsWith('/jobseeker');
  return (
    <Bar>
      <Container gap={2} css={{ flexDirection: 'row', alignItems: 'center', paddingBlock: '$2' }}>
        <Link to={path} style={{ marginInlineEnd: 'auto', minWidth: 0 }}>
          <BoardMark slug={slug} name={board?.name} logo={board?.logo} />
        </Link>
        {!isOnBoard && (
          <Button asChild>
            <Link to={path}>{t`Search jobs`}</Link>
          </Button>
        )}
        {isOnBoard && (
          <Button asChild icon={<CircleUserRound />}>
            {isLoggedIn ? (
              <Link to={seekerPaths.dashboard}>{t`My account`}</Link>
            ) : (
              <Link to={withReturnPath(seekerPaths.login, location)}>{t`Log in`}</Link>
            )}
          </Button>
        )}
      </Container>
    </Bar>
  );
}
