import type { ResumeDetails } from '@jazb/core/contract/resume-shapes';
import { CopyButton, Ltr, Row, Stack, TextLink, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Mail, Phone, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';

export function Contacts({ details }: { details: ResumeDetails }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const contacts = [
    { Icon: Smartphone, scheme: 'tel', value: details.mobile, copy: t`Copy the mobile number` },
    { Icon: Phone, scheme: 'tel', value: details.phoneNumber, copy: t`Copy the phone number` },
    { Icon: Mail, scheme: 'mailto', value: details.email, copy: t`Copy the email address` },
  ];
  return (
    <Stack as="ul" gap={0} grow>
      {contacts.map(
        ({ Icon, scheme, value, copy }) =>
          value && (
            <Row as="li" key={copy} css={{ color: '$textFaint' }}>
              <Icon />
              <TextLink href={`${scheme}:${encodeURIComponent(value).replace('%40', '@')}`}>
                <Ltr>{scheme === 'tel' ? format.digits(value) : value}</Ltr>
              </TextLink>
              <CopyButton iconOnly size="sm" text={value} label={copy} />
            </Row>
          ),
      )}
    </Stack>
  );
}
