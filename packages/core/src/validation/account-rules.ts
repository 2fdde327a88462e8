import { msg } from '@lingui/core/macro';
import { limits } from '../domain/limits';
import { cleanTyped } from '../persian/digits';
import { parseCompanyId, parseMobile } from '../persian/identifiers';
import { type Checked, Problem } from './problem';
import { checkParsed, isBlank, notEntered, parseEmail } from './rules';

/** An email address or a mobile number, in its stored form. */
export function checkUsername(text: string): Checked<string> {
  return checkParsed(
    text,
    msg`Email or mobile number`,
    (typed) => parseMobile(typed) ?? parseEmail(typed),
  );
}

export function checkPassword(password: string): Checked<string> {
  if (isBlank(password)) return notEntered(msg`Password`);
  if (password.length < limits.passwordMinimum) {
    return new Problem(msg`The password must have at least 6 characters`);
  }
  return password.length > limits.text
    ? new Problem(msg`The password may have at most 255 characters`)
    : password;
}

export function checkPasswordRepeat(password: string, repeat: string): Problem | null {
  if (repeat === '') return new Problem(msg`Please enter the password again`);
  return repeat === password ? null : new Problem(msg`Enter the password again correctly`);
}

export function checkCompanyId(text: string): Checked<string> {
  if (isBlank(text)) return new Problem(msg`Enter the company national id`);
  return parseCompanyId(text) ?? new Problem(msg`Invalid company national id`);
}

export function checkCode(typed: string): Checked<string> {
  const code = cleanTyped(typed).replaceAll(' ', '');
  return /^\d{6}$/.test(code) ? code : new Problem(msg`Enter the six digits of the code`);
}
