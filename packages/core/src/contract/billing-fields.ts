import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { paymentBounds } from '../domain/billing';
import { type Field, field, type Numeric, numeric } from '../fields';
import { toLocale } from '../i18n/locale';
import { formatRials, formatTomans, parseAmount, rialsPerToman } from '../persian/amount';
import { cleanTyped } from '../persian/digits';
import { type Checked, Problem } from '../validation';

function outOfBounds(format: typeof formatRials): Problem {
  return new Problem((i18n) => {
    const locale = toLocale(i18n.locale);
    const [min, max] = [format(paymentBounds.min, locale), format(paymentBounds.max, locale)];
    return i18n._(msg`Invalid amount. It must be from ${min} to ${max}.`);
  });
}

function checkAmount(typed: Numeric, format: typeof formatRials): Checked<number> {
  const rials = parseAmount(String(typed)) ?? 0;
  return rials >= paymentBounds.min && rials <= paymentBounds.max ? rials : outOfBounds(format);
}

/** In rials. */
export function walletAmount(): Field<Numeric, number> {
  return field(numeric(), (typed) => checkAmount(typed, formatRials), { example: 5_000_000 });
}

/** In rials too, though people type and read it in tomans. */
export function planPrice(): Field<Numeric, number> {
  function check(typed: Numeric): Checked<number> {
    const rials = checkAmount(typed, formatTomans);
    if (rials instanceof Problem || rials % rialsPerToman === 0) return rials;
    return new Problem(msg`A price is a whole number of tomans`);
  }
  return field(numeric(), check, { example: 5_000_000 });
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
