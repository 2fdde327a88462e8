import { msg } from '@lingui/core/macro';
import { limits } from '../domain/limits';
import { parseAmount } from '../persian/amount';
import { cleanTyped, stripMarks } from '../persian/digits';
import { type Checked, Problem } from './problem';
import { checkNumber, checkText, isBlank, notEntered, notSelected, notValid } from './rules';

export const noRejectReason: Problem = new Problem(msg`Choose at least one rejection reason`);
export const noOptionChosen: Problem = new Problem(msg`Choose at least one option`);
export const noAccessLevel: Problem = new Problem(
  msg`Give each chosen member at least one access level`,
);
export const noMessagePattern: Problem = notSelected(msg`Message pattern`);

/** With up to two decimals, as marks are given in Iran. */
export function checkPoints(typed: string | number): Checked<number> {
  if (isBlank(typed)) return notEntered(msg`Score`);
  const text = cleanTyped(String(typed)).replace(/[٫/]/, '.');
  return /^\d+(\.\d\d?)?$/.test(text) ? Number(text) : notValid(msg`Score`);
}

/** Out of 20. */
export function checkScore(typed: string | number): Checked<number> {
  const score = checkPoints(typed);
  const isTooHigh = typeof score === 'number' && score > limits.score;
  return isTooHigh ? new Problem(msg`The entered score is above 20`) : score;
}

export function checkCompetencyWeight(typed: string | number): Checked<number> {
  return checkNumber(typed, msg`Weight`, { min: limits.competencyWeightMinimum });
}

export function checkChargeAmount(typed: string | number): Checked<number> {
  return parseAmount(String(typed)) || new Problem(msg`Invalid amount`);
}

/** Unlike a company's site, an address that a rule will call must state its scheme. */
export function checkApiUrl(text: string): Checked<string> {
  const checked = checkText(stripMarks(text), msg`API address`, { max: 1000 });
  if (checked instanceof Problem) return checked;
  if (!/^https?:\/\//i.test(checked)) {
    return new Problem(msg`The API address must start with http or https`);
  }
  const address = URL.canParse(checked) && new URL(checked);
  const isPlain = address && !address.username && !address.password && address.href.length <= 2000;
  return isPlain ? address.href : notValid(msg`API address`);
}

const testLinkVariables = ['{testTitle}', '{testDeadline}', '{testLink}'] as const;

export function checkTestLinkPattern(text: string): Problem | null {
  if (testLinkVariables.every((variable) => text.includes(variable))) return null;
  return new Problem(
    msg`The pattern must contain the test title, the deadline and the test link. Add them, or use the default pattern.`,
  );
}

/** Takes the types of all of a company's patterns, as they would be after a change. */
export function checkOneWelcomePattern(types: readonly string[]): Problem | null {
  const isSingle = types.filter((type) => type === 'welcome').length <= 1;
  return isSingle ? null : new Problem(msg`Only one welcome message pattern is allowed`);
}

export function checkFormDeletion(form: {
  jobCount: number;
  replacementId: number | null;
}): Problem | null {
  if (form.jobCount === 0 || form.replacementId !== null) return null;
  return new Problem(msg`This form is used by a job. Choose another form to replace it first.`);
}
