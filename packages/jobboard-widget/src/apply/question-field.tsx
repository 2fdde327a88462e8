/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { ChoiceField } from './choice-field';
import { CityField } from './city-field';
import type { FieldProps } from './field';
import { FileField } from './file-field';
import { RecordsField } from './records-field';
import { TextField } from './text-field';

export function QuestionField({ question, ...props }: FieldProps): VNode {
  switch (question.type) {
    case 'single':
    case 'multiple':
      return <ChoiceField {...props} question={question} />;
    case 'city':
      return <CityField {...props} question={question} />;
    case 'file':
      return <FileField {...props} question={question} />;
    case 'records':
      return <RecordsField {...props} question={question} Cell={QuestionField} />;
    default:
      return <TextField {...props} question={question} />;
  }
}
