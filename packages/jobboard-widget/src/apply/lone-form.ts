import { type ApplicationForm, standardQuestions } from '@jazb/core/application';
import { style } from '@jazb/ui/embed';
import type { PreviewedForm } from '../form-preview-options';

/** There is no job above the form to rule it off from. */
export const alone: string = style({ '> div': { paddingTop: 0, borderTop: 0 } });

export function withKnownFields({ fields, customFields }: PreviewedForm): ApplicationForm {
  const known = fields.filter(({ key }) => key in standardQuestions);
  return { fields: known as ApplicationForm['fields'], customFields };
}
