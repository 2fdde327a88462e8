import { Callout, Card, PageLoader, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded } from '../../../shared';
import { type FileText, useFileText } from './file-source';

export function WordText({ readText }: { readText: () => Promise<FileText> }): ReactElement {
  const { t } = useLingui();
  return (
    <Loaded query={useFileText(readText)}>
      {({ status, text }) =>
        status === 'waiting' ? (
          <PageLoader />
        ) : (
          <Stack gap={2}>
            <Callout tone={text ? 'neutral' : 'warning'}>
              {text
                ? t`This is the text of the Word file. Download it to see its layout.`
                : t`No text could be read from this Word file. Download it and open it on your device.`}
            </Callout>
            {text && (
              <Card padding="lg">
                <Text multiline>{text}</Text>
              </Card>
            )}
          </Stack>
        )
      }
    </Loaded>
  );
}
