import { Card, CardHeader, CopyButton, Ltr, TextLink } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { careersPageUrl, type EmbedOptions } from './embed-code';

export function CareersLink({ options }: { options: EmbedOptions }): ReactElement {
  const { t } = useLingui();
  const url = careersPageUrl(options);
  return (
    <Card as="section">
      <CardHeader
        title={t`Your careers page`}
        description={t`It needs no site. Share the link in an ad or a messenger.`}
        actions={<CopyButton size="sm" text={url} label={t`Copy link`} />}
      />
      <TextLink external href={url}>
        <Ltr>{url}</Ltr>
      </TextLink>
    </Card>
  );
}
