// The fields that the contract's inputs, and so the apps' forms, are made of.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import type { Option } from '../domain/options';
import {
  checkCompanyId,
  checkPassword,
  checkPasswordRepeat,
  checkUsername,
} from '../validation/account-rules';
import { checkApiUrl, checkScore } from '../validation/hiring-rules';
import { type Label, Problem } from '../validation/problem';
import {
  type Bounds,
  checkDate,
  checkEmail,
  checkMobile,
  checkNationalCode,
  checkNumber,
  checkOption,
  checkParsed,
  checkPhone,
  checkText,
  checkUrl,
  isBlank,
  notSelected,
  notValid,
} from '../validation/rules';
import { type Field, type FieldInfo, field, type RecordKind, report } from './field';

/** A number as JSON, a URL or an untouched input gives it. */
export type Numeric = number | string | null;

export function numeric(): z.ZodMiniType<Numeric, Numeric> {
  return z.union([z.number(), z.string(), z.null()]);
}

export function text(label: Label, bounds?: Bounds): Field<string, string> {
  return field(z.string(), (value) => checkText(value, label, bounds), { example: 'متن نمونه' });
}

export function longText(label: Label): Field<string, string> {
  return text(label, { max: limits.longText });
}

/** HTML from the editor. The server sanitises it before storing it. */
export function richText(label: Label): Field<string, string> {
  const tooLong = new Problem(msg`The text and its images are too large. Remove an image.`);
  return field(
    z.string(),
    (html) => (html.length > limits.richText ? tooLong : checkText(html, label, { max: Infinity })),
    { example: '<p>متن نمونه</p>' },
  );
}

export function wholeNumber(label: Label, bounds: Bounds = {}): Field<Numeric, number> {
  return field(numeric(), (value) => checkNumber(value ?? '', label, bounds), {
    example: bounds.min ?? 1,
  });
}

export function email(): Field<string, string> {
  return field(z.string(), checkEmail, { example: 'negar@example.com' });
}

export function mobile(): Field<string, string> {
  return field(z.string(), checkMobile, { example: '09120000000' });
}

export function phone(): Field<string, string> {
  return field(z.string(), checkPhone, { example: '02100000000' });
}

export function nationalCode(): Field<string, string> {
  return field(z.string(), checkNationalCode, { example: '0012345679' });
}

export function score(): Field<Numeric, number> {
  return field(numeric(), (value) => checkScore(value ?? ''), { example: 17.5 });
}

export function companyNationalId(): Field<string, string> {
  return field(z.string(), checkCompanyId, { example: '14097318654', isSharedId: true });
}

export function username(): Field<string, string> {
  return field(z.string(), checkUsername, { example: 'demo@example.com' });
}

export function password(): Field<string, string> {
  return field(z.string(), checkPassword, { example: 'demo1234' });
}

export function url(label: Label): Field<string, string> {
  return field(z.string(), (value) => checkUrl(value, label), { example: 'https://example.com' });
}

export function apiUrl(): Field<string, string> {
  return field(z.string(), checkApiUrl, {
    example: 'http://localhost:3000/hook',
  });
}

export function date(label: Label, example = '2040-03-20'): Field<string | null, string> {
  return field(z.nullable(z.string()), (value) => checkDate(value ?? '', label), {
    example,
  });
}

export function instant(label: Label): Field<string, Date> {
  const parse = (value: string): Date | null =>
    /^(19|2\d)/.test(value) && z.iso.datetime({ offset: true }).safeParse(value).success
      ? new Date(value)
      : null;
  return field(z.string(), (value) => checkParsed(value, label, parse), {
    example: '2040-03-20T08:30:00Z',
  });
}

/** A yes or no, which a URL spells out. */
export function flag(): Field<boolean | 'true' | 'false', boolean> {
  return field(
    z.union([z.boolean(), z.enum(['true', 'false'])]),
    (value) => value === true || value === 'true',
    { example: true },
  );
}

/** A token or code that we issued, and only compare. */
export function secret(label: Label): Field<string, string> {
  const parse = (value: string): string | null => (/^[\w.-]{1,4000}$/.test(value) ? value : null);
  return field(z.string(), (value) => checkParsed(value, label, parse), { example: 'token' });
}

export function option<Id extends string | number>(
  label: Label,
  options: readonly Option<Id>[],
): Field<Numeric, Id> {
  const ids = options.map(({ id }) => id);
  return field(numeric(), (value) => checkOption(value, label, ids), {
    example: ids[0],
    options,
    isSharedId: true,
  });
}

function id(label: Label, info: FieldInfo): Field<Numeric, number> {
  return field(
    numeric(),
    (value) => {
      if (isBlank(value)) return notSelected(label);
      const checked = checkNumber(value ?? '', label, { min: 1 });
      return checked instanceof Problem ? notValid(label) : checked;
    },
    info,
  );
}

/** The id of one of the caller's company's records. */
export function recordId(record: RecordKind, label: Label = msg`Id`): Field<Numeric, number> {
  return id(label, { example: 1, record });
}

/** The id of something that is the same for everyone: a city, a category, a public job. */
export function sharedId(label: Label = msg`Id`, example = 1): Field<Numeric, number> {
  return id(label, { example, isSharedId: true });
}

/** A list, refused with `whenEmpty` if that is given and the list has nothing. */
export function list<Item extends z.ZodMiniType>(
  item: Item,
  { max = 100, whenEmpty }: { max?: number; whenEmpty?: Problem } = {},
): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(max), (payload) => {
    if (whenEmpty && payload.value.length === 0) report(payload, whenEmpty);
  });
}

/** Reports every item whose identity an earlier item has taken. */
export function distinctBy<Item>(
  identityOf: (item: Item) => unknown,
  key?: string,
): (payload: z.core.ParsePayload<Item[]>) => void {
  return (payload) => {
    const identities = payload.value.map(identityOf);
    identities.forEach((identity, index) => {
      if (identity === null || identities.indexOf(identity) === index) return;
      report(payload, new Problem(msg`This is in the list twice`), key ? [index, key] : [index]);
    });
  };
}

/** For a form with `password` and `passwordRepeat`. It speaks even while other fields are wrong. */
export function passwordsMatch(): z.core.$ZodCheck<{ password: string; passwordRepeat: string }> {
  const check = z.check<{ password: string; passwordRepeat: string }>((payload) => {
    const { password, passwordRepeat } = payload.value;
    const problem = checkPasswordRepeat(password, passwordRepeat);
    const isPasswordWrong = payload.issues.some(({ path }) => path?.[0] === 'password');
    if (problem && !(isPasswordWrong && passwordRepeat))
      report(payload, problem, ['passwordRepeat']);
  });
  check._zod.def.when = (payload): boolean => typeof payload.value === 'object';
  return check;
}
