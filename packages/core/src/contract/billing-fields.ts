import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { paymentBounds } from '../domain/billing';
import { type Field, field, type Numeric, numeric } from '../fields';
import { toLocale } from '../i18n/locale';
import { formatNumber, parseAmount, rialsPerToman } from '../persian/amount';
import { cleanTyped } from '../persian/digits';
import { Problem } from '../validation';

const invalidAmount = new Problem((i18n) => {
  const tomans = (rials: number): string =>
    formatNumber(rials / rialsPerToman, toLocale(i18n.locale));
  const [min, max] = [tomans(paymentBounds.min), tomans(paymentBounds.max)];
  return i18n._(msg`Invalid amount. It must be from ${min} to ${max} tomans.`);
});

/** In rials. */
export function payableAmount(): Field<Numeric, number> {
  return field(
    numeric(),
    (typed) => {
      const rials = parseAmount(String(typed)) ?? 0;
      return rials >= paymentBounds.min && rials <= paymentBounds.max ? rials : invalidAmount;
    },
    { example: 5_000_000 },
  );
}

export function discountCode(): Field<string, string> {
  const problem = new Problem(msg`A discount code is 3 to 30 Latin letters, digits or hyphens`);
  return field(
    z.string(),
    (typed) => {
      const code = cleanTyped(typed).toUpperCase();
      return /^[A-Z\d-]{3,30}$/.test(code) ? code : problem;
    },
    { example: 'NOWRUZ' },
  );
}
