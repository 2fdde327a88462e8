import type { AnswerOf } from '@jazb/core/contract/operation';
import { type HostedBoard, hostedBoards, ownBoard } from '@jazb/core/domain';
import { type Query, useOperation } from '@jazb/ui/app';
import { useLocation } from 'react-router';
import { boardApi } from './board-api';
import { useServedAnswers } from './served';

/** The board that the address is on. The job seeker area belongs to our own. */
export function useHostedBoard(): HostedBoard {
  const [, first] = useLocation().pathname.split('/');
  return hostedBoards.find(({ path }) => path === `/${first}`) ?? ownBoard;
}

export function useBoard(slug: string): Query<AnswerOf<typeof boardApi.getHostedBoard>> {
  const { board } = useServedAnswers();
  const served = board?.slug === slug && { fallbackData: { code: 200, message: '', ...board } };
  return useOperation(boardApi.getHostedBoard, { slug }, { revalidateOnFocus: false, ...served });
}
