import type { RequestLogEntry } from '@jazb/core/contract/request-shapes';
import { useFormat, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';

/** Keeps a name in one script from reordering the sentence around it in another. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function LogSentence({ entry }: { entry: RequestLogEntry }): string {
  const { t } = useLingui();
  const [locale, format] = [useLocale(), useFormat()];
  const { type, actorName, onBehalfOfNames } = entry;
  if (type === 'handOver') {
    const [leaver, successor] = [isolated(onBehalfOfNames[0] ?? ''), isolated(entry.toName ?? '')];
    return t`${leaver} left the company, and ${successor} took over their part in the request.`;
  }
  if (actorName === null) return t`The request came back on its due day.`;

  const name = isolated(actorName);
  const approvers = new Intl.ListFormat(locale).format(onBehalfOfNames.map(isolated));
  const actor = approvers ? t`${name}, on behalf of ${approvers},` : name;
  const step = isolated(entry.stepName);
  const day = entry.until ? format.date(entry.until) : '';
  return {
    create: t`${actor} made the request.`,
    edit: t`${actor} edited the request.`,
    confirm: t`${actor} confirmed it at “${step}”.`,
    reject: t`${actor} rejected it at “${step}”.`,
    postpone: t`${actor} postponed it until ${day}.`,
    reopen: t`${actor} brought it back for review.`,
    changeStep: t`${actor} moved it to “${step}”.`,
    cancel: t`${actor} cancelled the request.`,
    publish: t`${actor} published it as a job.`,
  }[type];
}
