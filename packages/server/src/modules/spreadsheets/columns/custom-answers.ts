import { type CustomField, checkAnswers, questionsOf } from '@jazb/core/application';
import type { CustomAnswer } from '@jazb/core/contract/resume-shapes';
import type { DateOrder } from '@jazb/core/contract/spreadsheets';
import { type Checked, Problem } from '@jazb/core/validation';
import { parseNumber } from './amounts';
import { choiceReader } from './choices';
import { readDate } from './dates';

type Reader = (cell: string) => Checked<CustomAnswer['value']>;

function choicesReader(options: string[]): Reader {
  const readOne = choiceReader(options.map((text) => ({ id: text, text })));
  return (cell) => {
    // An option may itself hold a comma, so a line is cut at commas only if it is no option.
    const chosen = cell
      .split('\n')
      .flatMap((line) => (readOne(line) instanceof Problem ? line.split(/[,،;؛]/) : line))
      .map((part) => readOne(part.trim()));
    const problem = chosen.find((each) => each instanceof Problem);
    return problem ?? options.filter((option) => chosen.includes(option));
  };
}

/** Reads the answers to one of the job's own questions. */
export function answerReader(field: CustomField, dateOrder: DateOrder | null): Reader {
  const { key, type, options } = field;
  if (type === 'date') return (cell) => readDate(cell, dateOrder);
  if (type === 'single') return choiceReader(options.map((text) => ({ id: text, text })));
  if (type === 'multiple') return choicesReader(options);
  const questions = questionsOf({ fields: [], customFields: [field] });
  return (cell) => {
    const typed = type === 'number' ? (parseNumber(cell) ?? cell) : cell;
    const { answers, problems } = checkAnswers(questions, { [key]: typed });
    return problems[key] ?? (answers[key] as string | number);
  };
}
