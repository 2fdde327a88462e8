import { Card, CardHeader, CopyButton, Ltr, TextLink } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { type EmbedOptions, hostedPageUrl } from './embed-code';

export function PageLink({ options }: { options: EmbedOptions }): ReactElement {
  const { t } = useLingui();
  const url = hostedPageUrl(options);
  return (
    <Card as="section">
      <CardHeader
        title={'test' in options ? t`The test's own page` : t`Your careers page`}
        description={t`It needs no site. Share the link in an ad or a messenger.`}
        actions={<CopyButton size="sm" text={url} label={t`Copy link`} />}
      />
      <TextLink external href={url}>
        <Ltr>{url}</Ltr>
      </TextLink>
    </Card>
  );
}
