import { formatTomans } from '@jazb/core';
import { queryOf } from '@jazb/core/contract/board-address';
import { inLanguage, unsubscribePath } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { msg, plural } from '@lingui/core/macro';
import type { Settings } from '../../platform/settings';
import type { JobRecord } from '../jobs/tables';
import { cityOf, provinceOf } from '../lookups/places';
import type { NewMessage } from '../messages/send-message';
import { adUrlOf, hostedPageOf } from '../publishers/addresses';
import { listed, titleOf } from './alert-title';
import type { AlertRecord } from './tables';

export interface NewAd
  extends Pick<JobRecord, 'id' | 'title' | 'provinceId' | 'cityId' | 'minSalary'> {
  company: string;
}

// Every 67 letters of an SMS cost the operator a part.
const mostListed = { sms: 3, email: 20 };
const smsLineLength = 50;

/** Whatever a company typed stays on its own line, and is cut between words. */
function oneLine(text: string, max = Infinity): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  if (letters.length <= max) return letters.join('');
  const start = letters.slice(0, max - 1).join('');
  return `${start.replace(/[،,]? \S*$/, '')}…`;
}

function searchUrlOf(settings: Settings, { publisherId, filter }: AlertRecord): string {
  const query = String(queryOf(filter));
  return `${hostedPageOf(settings, publisherId)}${query && `?${query}`}`;
}

/** `ads` are newest first. */
export function wordDigest(
  settings: Settings,
  alert: AlertRecord,
  ads: NewAd[],
): Pick<NewMessage, 'subject' | 'text' | 'unsubscribeUrl'> {
  const i18n = translators[alert.locale];
  const isMail = alert.channel === 'email';
  const max = isMail ? Infinity : smsLineLength;
  const total = ads.length;
  const search = oneLine(titleOf(alert.filter, i18n), max);
  const subject = i18n._(
    msg`${plural(total, { one: '# new ad', other: '# new ads' })} for “${search}”`,
  );
  const unsubscribeUrl = `${settings.publicUrl}${unsubscribePath}/${alert.unsubscribeToken}`;

  const shown = ads.slice(0, isMail ? mostListed.email : mostListed.sms);
  const entries = shown.map(({ id, title, company, provinceId, cityId, minSalary }) => {
    const place = cityOf(cityId, i18n) ?? provinceOf(provinceId, i18n);
    const salary = minSalary && formatTomans(minSalary, alert.locale);
    const facts = [company, place?.name, salary ? i18n._(msg`from ${salary}`) : null];
    const lines = isMail ? [title, listed(facts, i18n)] : [listed([title, company], i18n)];
    const url = adUrlOf(settings, { id: alert.publisherId, jobsPage: null }, id);
    return [...lines.map((line) => oneLine(line, max)), url && inLanguage(url, alert.locale)].join(
      '\n',
    );
  });
  const others = total - shown.length;
  if (others > 0) {
    const more = i18n._(msg`${plural(others, { one: 'And # more:', other: 'And # more:' })}`);
    entries.push(`${more}\n${inLanguage(searchUrlOf(settings, alert), alert.locale)}`);
  }
  const opening = `${i18n._(msg`Jazb`)}: ${subject}`;
  const closing = `${i18n._(msg`Unsubscribe:`)}\n${inLanguage(unsubscribeUrl, alert.locale)}`;
  return {
    subject,
    unsubscribeUrl,
    text: [opening, ...entries, closing].join(isMail ? '\n\n' : '\n'),
  };
}
