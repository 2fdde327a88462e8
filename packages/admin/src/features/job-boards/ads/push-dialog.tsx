import { type JobBinding, pushApplication } from '@jazb/core/contract/job-bindings';
import { CodeBlock, Dialog, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export function PushDialog({ ad, onClose }: { ad: JobBinding; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const command = [
    `curl ${window.location.origin}${pushApplication.path.replace('{id}', String(ad.id))}`,
    '-H "Authorization: Bearer $JAZB_API_KEY"',
    '-F firstName=Sara -F lastName=Karimi',
    '-F mobile=09120000000 -F email=sara@example.com',
    '-F file=@resume.pdf',
  ].join(' \\\n  ');
  return (
    <Dialog
      open
      size="lg"
      title={t`Send applications by API`}
      description={<bdi>{ad.jobTitle}</bdi>}
      onClose={onClose}
    >
      <Stack>
        <Text>{t`Your own program can add applications to this ad's job. It needs an API key that may see and edit resumes. Sending the same one again adds nothing.`}</Text>
        <CodeBlock code={command} />
      </Stack>
    </Dialog>
  );
}
