import type { Question } from '@jazb/core/application';
import type { CustomAnswer } from '@jazb/core/contract/resume-shapes';
import { type Option, optionText } from '@jazb/core/domain';
import { Ltr, Text, TextLink, textDirection, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useListFormat } from '../../../shared';

interface AnswerTextProps {
  question: { type: Question['type']; options?: readonly Option<string | number>[] };
  value: CustomAnswer['value'];
}

/** A stored answer, worded by the kind of its question. */
export function AnswerText({ question: { type, options }, value }: AnswerTextProps): ReactNode {
  const { i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  if (value === null) return null;
  const text = Array.isArray(value) ? listOf(value) : String(value);
  if (options && !Array.isArray(value)) return optionText(options, value, i18n);

  switch (type) {
    case 'date':
      return format.date(text);
    case 'tomans':
      return format.tomans(Number(value));
    // A number may be a year or a code, so it is neither grouped nor rounded.
    case 'number':
    case 'year':
    case 'nationalCode':
      return <Ltr>{format.digits(text)}</Ltr>;
    case 'url':
      return (
        <TextLink external href={/^https?:\/\//i.test(text) ? text : `https://${text}`}>
          <Ltr>{text}</Ltr>
        </TextLink>
      );
    case 'longText':
      return <Text multiline>{text}</Text>;
    default:
      return <bdi dir={textDirection(text)}>{text}</bdi>;
  }
}
