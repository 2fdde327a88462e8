import { Card, CardHeader, CodeBlock, Stack, Tabs, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSearchParam } from '../../shared';
import { type EmbedOptions, iframeCode, npmCode, placeholderCode, scriptCode } from './embed-code';

export function CodeTabs({ options }: { options: EmbedOptions }): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useSearchParam('tab');
  const isTest = 'test' in options;
  const ways = [
    {
      id: 'script',
      label: t`Script`,
      language: 'HTML',
      code: scriptCode(options),
      advice: isTest
        ? t`Paste this where the test should appear on your page.`
        : t`Paste this where the jobs should appear on your page.`,
    },
    {
      id: 'wordpress',
      label: t`WordPress`,
      language: 'HTML',
      code: placeholderCode(options),
      advice: t`Paste this into a Custom HTML block. It also works with plugins that delay or merge scripts.`,
    },
    {
      id: 'iframe',
      label: t`Iframe`,
      language: 'HTML',
      code: iframeCode(options, isTest ? t`Online test` : t`Jobs`),
      advice: t`For site builders that do not allow scripts.`,
    },
    {
      id: 'npm',
      label: 'npm',
      language: 'JavaScript',
      code: npmCode(options),
      advice: t`For a site built with React, Vue or the like. The package has types.`,
    },
  ];

  return (
    <Card as="section">
      <CardHeader title={t`Code for your site`} />
      <Tabs
        aria-label={t`Code for your site`}
        value={tab ?? 'script'}
        onChange={setTab}
        items={ways.map(({ id, label, language, code, advice }) => ({
          id,
          label,
          content: (
            <Stack gap={3}>
              <Text tone="muted">{advice}</Text>
              <CodeBlock title={language} code={code} copyLabel={t`Copy the code`} />
            </Stack>
          ),
        }))}
      />
    </Card>
  );
}
