import { Card, CardHeader, Grid, Stack, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Loaded, useInstallation } from '../../shared';
import { type Appearance, AppearanceFields } from './appearance-fields';
import { CodeTabs } from './code-tabs';
import type { WidgetOptions } from './embed-code';
import { PageLink } from './page-link';

const Columns = styled(Grid, {
  alignItems: 'start',
  '@md': { gridTemplateColumns: '280px minmax(0, 1fr)' },
});

interface EmbedBuilderProps<Options> {
  /** What the fields have chosen. */
  options: Options;
  fields: ReactNode;
  warning?: ReactNode;
  preview: (options: Options) => ReactNode;
}

/** A widget's settings, beside the code, the link and the preview that follow from them. */
export function EmbedBuilder<Options extends WidgetOptions>({
  options: chosen,
  fields,
  warning,
  preview,
}: EmbedBuilderProps<Options>): ReactElement {
  const { t } = useLingui();
  const [appearance, setAppearance] = useState<Appearance>({});
  const options = { ...chosen, ...appearance };
  return (
    <Loaded query={useInstallation()}>
      {({ publicUrl }) => (
        <Columns>
          <Stack>
            <Card as="section">
              <CardHeader title={t`What to show`} />
              <Stack gap={3}>{fields}</Stack>
            </Card>
            <Card as="section">
              <CardHeader title={t`Appearance`} />
              <AppearanceFields value={appearance} onChange={setAppearance} />
            </Card>
          </Stack>
          <Stack>
            {warning}
            <CodeTabs options={{ host: publicUrl, ...options }} />
            <PageLink options={{ host: publicUrl, ...options }} />
            {preview(options)}
          </Stack>
        </Columns>
      )}
    </Loaded>
  );
}
