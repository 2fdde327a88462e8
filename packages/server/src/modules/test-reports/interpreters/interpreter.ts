import type { ComparedTest, TestReport, TestResultRow } from '@jazb/core/contract/test-reports';
import type { I18n } from '@lingui/core';
import type { Reader } from '../prose/portrait';

/** Puts what an instrument stored into words. */
export interface Interpreter<Result> {
  findings(result: Result, reader: Reader): TestReport['findings'];
  /** The columns of a comparison, and one candidate's row in it. */
  measures(i18n: I18n): ComparedTest['measures'];
  row(result: Result, i18n: I18n): Pick<TestResultRow, 'summary' | 'values'>;
}
