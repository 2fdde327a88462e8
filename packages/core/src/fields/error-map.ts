import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type * as z from 'zod/mini';
import { toLocale } from '../i18n/locale';
import { formatNumber } from '../persian/amount';
import { Problem } from '../validation/problem';
import { problemWhenBlank } from './field';

function problemOf(issue: z.core.$ZodRawIssue, i18n: I18n): Problem {
  if (issue.code === 'custom' && issue.params?.problem instanceof Problem) {
    return issue.params.problem;
  }
  if (issue.input === undefined || issue.input === null) {
    return (issue.inst && problemWhenBlank(issue.inst)) ?? new Problem(msg`This is required`);
  }
  if (issue.code === 'too_big' && issue.origin === 'array') {
    const limit = formatNumber(Number(issue.maximum), toLocale(i18n.locale));
    return new Problem(msg`At most ${limit} items are allowed`);
  }
  return new Problem(msg`This value is not valid`);
}

/** Pass as `error` to a parse, or to a form's resolver, to get messages in one language. */
export function errorMap(i18n: I18n): z.core.$ZodErrorMap {
  return (issue) => problemOf(issue, i18n).describe(i18n);
}

/** The first message for each field, keyed like `data.title` or `steps.0.name`. */
export function messagesByField(error: z.core.$ZodError): Record<string, string> {
  return Object.fromEntries(
    error.issues.map(({ path, message }) => [path.join('.'), message] as const).reverse(),
  );
}
