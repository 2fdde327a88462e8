import { cleanTyped, parseAmount, rialsPerToman } from '@jazb/core';
import type { SalaryUnit } from '@jazb/core/contract/spreadsheets';
import { type Checked, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';

const million = 1_000_000;
const maxRials = 10 ** 13;
const rialsPer: Record<SalaryUnit, number> = {
  rial: 1,
  toman: rialsPerToman,
  millionToman: million * rialsPerToman,
};
const words = {
  million: /م[یي]ل[یي]ون|million/i,
  toman: /توما?ن|tomans?/i,
  rial: /ر[یي]ال|rials?|irr/i,
};

const notAnAmount = new Problem(msg`Write one amount in digits, like 25,000,000.`);
const noUnit = new Problem(
  msg`This could be tomans or rials. Choose the unit of salaries under the columns, or write it after the amount.`,
);

/** Null for `1.234`, whose point could part thousands or decimals. */
export function parseNumber(cell: string): number | null {
  const text = cleanTyped(cell.normalize('NFKC'));
  if (/^\d([.,]\d+)?e[+-]?\d\d?$/i.test(text)) {
    return Number(Number(text.replace(',', '.')).toPrecision(15));
  }
  const [, whole = '', fraction = '0'] = /^(.+?)(?:[.,٫/](\d\d?))?$/.exec(text) ?? [];
  const amount = parseAmount(
    whole.replace(/^\d{1,3}([./]\d{3}){2,}$/, (all) => all.replace(/\D/g, '')),
  );
  return amount === null ? null : Number(`${amount}.${fraction}`);
}

/** The unit that a heading such as «حقوق (میلیون تومان)» names. */
export function unitNamedIn(heading: string): SalaryUnit | null {
  const text = heading.normalize('NFKC');
  if (words.million.test(text)) return words.toman.test(text) ? 'millionToman' : null;
  if (words.toman.test(text)) return 'toman';
  return words.rial.test(text) ? 'rial' : null;
}

/** In rials. A unit in the cell outranks the column's. "Negotiable" is no amount, and no mistake. */
export function readSalary(cell: string, columnUnit: SalaryUnit | null): Checked<number | null> {
  const text = cell.normalize('NFKC');
  if (/^(توافق[یي]|negotiable)$/i.test(text)) return null;
  const amount = parseNumber(
    Object.values(words).reduce((rest, word) => rest.replace(word, ''), text),
  );
  if (amount === null) return notAnAmount;

  const isMillions = words.million.test(text);
  const columnCurrency = isMillions && columnUnit === 'millionToman' ? 'toman' : columnUnit;
  const unit = unitNamedIn(text.replace(words.million, '')) ?? columnCurrency;
  if (!unit) return noUnit;
  const rials = Math.round(amount * (isMillions ? million : 1) * rialsPer[unit]);
  return rials > maxRials ? notAnAmount : rials;
}
