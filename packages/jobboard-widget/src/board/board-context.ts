import { type Call, createClient } from '@jazb/core/client';
import { labelText, type Option } from '@jazb/core/domain';
import { type Locale, toLocale, translators } from '@jazb/core/i18n';
import { remember } from '@jazb/ui/embed';
import type { I18n } from '@lingui/core';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { JobBoardEvents } from '../events';
import type { JobBoardOptions } from '../options';

/** What is typed and chosen in one job's form. */
export interface Draft {
  typed: Record<string, unknown>;
  files: Record<string, File[]>;
}

/** Everything that belongs to one widget, so that two on a page share nothing. */
export interface Board {
  options: JobBoardOptions;
  /** Empty when the embed code names no usable host. */
  host: string;
  locale: Locale;
  i18n: I18n;
  say: (label: Option['text']) => string;
  call: Call;
  emit: <Type extends keyof JobBoardEvents>(
    type: Type,
    detail?: Omit<JobBoardEvents[Type], 'company'>,
  ) => void;
  /** By job id. Unlike storage, this holds files and the national code too. */
  drafts: Map<number, Draft>;
  /** Keeps a draft through a reload. */
  remember: typeof remember;
}

function originOf(host = ''): string {
  try {
    return new URL(/^https?:/i.test(host) ? host : `https://${host}`).origin;
  } catch {
    return '';
  }
}

export function createBoard(element: Element, options: JobBoardOptions): Board {
  const host = originOf(options.host);
  const locale = toLocale(options.lang);
  const i18n = translators[locale];
  let isReady = false;
  return {
    options,
    host,
    locale,
    i18n,
    say: (label) => labelText(label, i18n),
    call: createClient({ origin: host, getLocale: () => locale }),
    emit: (type, ids) => {
      if (type === 'jazb:ready' && isReady) return;
      isReady ||= type === 'jazb:ready';
      const detail = { company: options.company, ...ids };
      element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    },
    drafts: new Map(),
    remember,
  };
}

export const BoardContext = createContext(undefined as unknown as Board);

export function useBoard(): Board {
  return useContext(BoardContext);
}
