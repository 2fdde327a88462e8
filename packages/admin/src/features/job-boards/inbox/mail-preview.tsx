import { type BoardMail, getBoardMailFileLink } from '@jazb/core/contract/board-inbox';
import { Box, DescriptionList, Ltr, Stack, Tabs, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { read } from '../../../shared';
import { type FileSource, FileViewer } from '../../resumes';

function sourceOf({ id, fileText }: BoardMail, index: number): FileSource {
  return {
    link: async (download) => (await read(getBoardMailFileLink, { id, index, download })).url,
    ...(index === 0 && fileText && { text: async () => ({ status: 'parsed', text: fileText }) }),
  };
}

function MailText({ mail }: { mail: BoardMail }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  return (
    <Stack css={{ padding: '$4' }}>
      <DescriptionList
        items={[
          { label: t`Sender`, value: <Ltr>{mail.sender}</Ltr> },
          { label: t`Subject`, value: mail.subject && <bdi>{mail.subject}</bdi> },
          { label: t`Time`, value: format.dateTime(mail.receivedAt) },
        ]}
      />
      <Text multiline css={{ overflowWrap: 'anywhere' }}>
        {mail.text}
      </Text>
    </Stack>
  );
}

export function MailPreview({ mail }: { mail: BoardMail }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const files = mail.files.map((file, index) => {
    const number = format.number(index + 1);
    return {
      id: String(index),
      label: mail.files.length > 1 ? t`File ${number}` : t`File`,
      content: <FileViewer file={file} source={sourceOf(mail, index)} />,
    };
  });
  const [tab, setTab] = useState(files[0]?.id ?? 'text');
  return (
    <Box
      css={{
        overflowY: 'auto',
        '& [role=tablist]': { paddingInline: '$2' },
        '& [role=tabpanel]': { padding: 0 },
      }}
    >
      <Tabs
        aria-label={t`What the mail holds`}
        items={[
          ...files,
          { id: 'text', label: t`Text of the mail`, content: <MailText mail={mail} /> },
        ]}
        value={tab}
        onChange={setTab}
        css={{ gap: 0 }}
      />
    </Box>
  );
}
