import { type HostedBoard, hostedBoards, ownBoard } from '@jazb/core/domain';
import { useLocation } from 'react-router';

/** The board that the address is on. The job seeker area belongs to our own. */
export function useHostedBoard(): HostedBoard {
  const [, first] = useLocation().pathname.split('/');
  return hostedBoards.find(({ path }) => path === `/${first}`) ?? ownBoard;
}
