import { type Call, createClient } from '@jazb/core/client';
import { labelText, type Option } from '@jazb/core/domain';
import { type Locale, toLocale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** Everything that belongs to one widget, so that two on a page share nothing. */
export interface Widget {
  /** Empty when the embed code names no usable host. */
  host: string;
  locale: Locale;
  i18n: I18n;
  say: (label: Option['text']) => string;
  call: Call;
}

function originOf(host = ''): string {
  try {
    return new URL(/^https?:/i.test(host) ? host : `https://${host}`).origin;
  } catch {
    return '';
  }
}

export function createWidget(options: { host?: string; lang?: string }): Widget {
  const host = originOf(options.host);
  const locale = toLocale(options.lang);
  const i18n = translators[locale];
  return {
    host,
    locale,
    i18n,
    say: (label) => labelText(label, i18n),
    call: createClient({ origin: host, getLocale: () => locale }),
  };
}

export const WidgetContext: Context<Widget> = createContext(undefined as unknown as Widget);

export function useWidget(): Widget {
  return useContext(WidgetContext);
}
