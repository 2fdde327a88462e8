import { localiseDigits } from '@jazb/core';
import type { InternRequestRow } from '@jazb/core/contract/intern-requests';
import { genders, optionText } from '@jazb/core/domain';
import { DescriptionList, Ltr, Text, useFormat, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export function InternFacts({ request }: { request: InternRequestRow }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const locale = useLocale();
  const { description } = request;
  const digits = (text: string): ReactElement => <Ltr>{localiseDigits(text, locale)}</Ltr>;
  return (
    <>
      <DescriptionList
        columns={4}
        items={[
          { label: t`College`, value: request.college },
          { label: t`Fields of study`, value: request.fields },
          { label: t`Number of interns`, value: format.number(request.count) },
          { label: t`Intern capacity`, value: format.number(request.capacity) },
          { label: t`Company national id`, value: digits(request.companyNationalId) },
          { label: t`Phone number`, value: digits(request.phone) },
          {
            label: t`Gender`,
            value: optionText(genders, request.genderId, i18n) ?? t`No preference`,
          },
          {
            label: t`Accept by interview only`,
            value: request.isByInterviewOnly ? t`Yes` : t`No`,
          },
        ]}
      />
      {description && <Text multiline>{description}</Text>}
    </>
  );
}
