import { createWidget, remember, useWidget, type Widget } from '@jazb/ui/embed';
import type { ApplyingAccount } from '../apply-form-options';
import type { JobBoardEvents } from '../events';
import type { JobBoardOptions } from '../options';

/** What is typed and chosen in one job's form. */
export interface Draft {
  typed: Record<string, unknown>;
  files: Record<string, File[]>;
}

export interface Board extends Widget {
  options: JobBoardOptions;
  account?: ApplyingAccount;
  emit: <Type extends keyof JobBoardEvents>(
    type: Type,
    detail?: Omit<JobBoardEvents[Type], 'company' | 'publisher'>,
  ) => void;
  /** By job id. Unlike storage, this holds files and the national code too. */
  drafts: Map<number, Draft>;
  /** Keeps a draft through a reload. */
  remember: typeof remember;
}

export function createBoard(element: Element, options: JobBoardOptions): Board {
  let isReady = false;
  return {
    options,
    ...createWidget(options),
    emit: (type, ids) => {
      if (type === 'jazb:ready' && isReady) return;
      isReady ||= type === 'jazb:ready';
      const { company = '', publisher } = options;
      const detail = { company, ...(publisher && { publisher }), ...ids };
      element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    },
    drafts: new Map(),
    remember,
  };
}

export const useBoard = useWidget as () => Board;
