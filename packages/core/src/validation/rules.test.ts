import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import {
  email,
  errorMap,
  messagesByField,
  mobile,
  optional,
  password,
  passwordsMatch,
} from '../fields';
import { translators } from '../i18n';
import * as rules from '.';

const outcome = (checked, locale = 'en') =>
  checked instanceof rules.Problem ? checked.describe(translators[locale]) : checked;
const file = (name, size = 1) => ({ name, size });

test.each([
  [rules.checkText(' \u200c\u200f', 'عنوان'), 'Please enter the “عنوان”'],
  [rules.checkText('ab', 'x', { min: 3 }), 'The “x” must contain at least 3 characters'],
  [rules.checkText('a'.repeat(256), 'x'), 'The “x” may contain at most 255 characters'],
  [rules.checkText(' كيك ', 'x'), 'كيك'],
  [rules.checkOption('', 'x', [1]), 'Please select the “x”'],
  [rules.checkOption('2', 'x', [1]), 'No option exists'],
  [rules.checkNumber('۱۲a', 'x'), 'Enter the “x” in digits only'],
  [rules.checkNumber('۱۲', 'x'), 12],
  [rules.checkEmail(''), 'Please enter the email'],
  [rules.checkEmail('a@b'), 'The entered email is not valid'],
  [rules.checkEmail('a@example.com, b@example.com'), 'The entered email is not valid'],
  [rules.checkEmail('\u200fAli+cv۱@Example.com '), 'ali+cv1@example.com'],
  [rules.checkMobile('0912'), 'The entered mobile number is not valid'],
  [rules.checkPhone('88776655'), 'Enter the phone number with its area code'],
  [rules.checkPhone('۰۲۱-۸۸۷۷۶۶۵۵'), '02188776655'],
  [rules.checkUsername('ali'), 'The entered email or mobile number is not valid'],
  [rules.checkUsername('۰۹۱۲۰۰۰۴۱۷۳'), '09120004173'],
  [rules.checkUrl('example.com/کار', 'x'), 'https://example.com/کار'],
  [rules.checkUrl('javascript:alert(1)', 'x'), 'The entered “x” is not valid'],
  [rules.checkUrl('me@example.com', 'x'), 'The entered “x” is not valid'],
  [rules.checkDate('۱۳۷۵۰۶۲۱', 'x'), '1996-09-11'],
  [rules.checkDate('1996-09-11', 'x'), '1996-09-11'],
  [rules.checkDate('1996-02-30', 'x'), 'Enter the “x” as a Jalali date, like 1375/06/21'],
  [rules.checkPassword('12345'), 'The password must have at least 6 characters'],
  [rules.checkCompanyId(''), 'Enter the company national id'],
  [rules.checkCompanyId('14097318655'), 'Invalid company national id'],
  [rules.checkScore('۱۷٫۵'), 17.5],
  [rules.checkScore(20.25), 'The entered score is above 20'],
  [rules.checkCompetencyWeight(0), 'The weight must be at least 1'],
  [rules.checkChargeAmount('0'), 'Invalid amount'],
  [rules.checkApiUrl('example.com/hook'), 'The API address must start with http or https'],
  [rules.checkTestLinkPattern('{testTitle} {testLink}'), expect.stringContaining('the deadline')],
  [rules.checkTestLinkPattern('{testTitle} {testDeadline} {testLink}'), null],
  [
    rules.checkOneWelcomePattern(['welcome', 'other', 'welcome']),
    'Only one welcome message pattern is allowed',
  ],
  [
    rules.checkFormDeletion({ jobCount: 1, replacementId: null }),
    expect.stringContaining('replace it first'),
  ],
  [rules.checkFile(file('عکس.JPG', 512_000), rules.imageRule), null],
  [rules.checkFile(file('a.jpg', 512_001), rules.imageRule), 'The image may be at most 500 KB'],
  [
    rules.checkFile(file('a.zip'), rules.resumeFileRule),
    'Invalid format: choose a PDF, Word, Excel or image file',
  ],
  [rules.checkFile(file('a.zip'), rules.attachmentRule), null],
  [rules.checkFile(file('a.docx'), rules.massUploadRule), 'Invalid format: choose a PDF file'],
])('rule case %#', (checked, expected) => {
  expect(outcome(checked)).toEqual(expected);
});

test('a problem is worded in Persian, with Persian digits', () => {
  expect(outcome(rules.checkText('ab', 'شرح', { min: 10 }), 'fa')).toBe(
    '«شرح» باید دست‌کم ۱۰ نویسه داشته باشد',
  );
});

test('a form reports every field at once, the password repeat too, and skips a blank optional one', () => {
  const form = z
    .object({
      mobile: mobile(),
      email: optional(email()),
      password: password(),
      passwordRepeat: z.string(),
    })
    .check(passwordsMatch());
  const parse = (values) => form.safeParse(values, { error: errorMap(translators.en) });

  expect(
    messagesByField(parse({ email: 'x', password: 'secret1', passwordRepeat: 'secret2' }).error),
  ).toEqual({
    mobile: 'Please enter the mobile number',
    email: 'The entered email is not valid',
    passwordRepeat: 'Enter the password again correctly',
  });
  expect(
    parse({ mobile: '9120004173', email: ' ', password: 'secret1', passwordRepeat: 'secret1' })
      .data,
  ).toMatchObject({
    mobile: '09120004173',
    email: null,
  });
});
