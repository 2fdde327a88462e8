import { Button, Field, Stack, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type FormEvent, type ReactElement, useState } from 'react';

interface WordsEditorProps {
  words: string;
  onApply: (words: string) => void;
}

export function WordsEditor({ words, onApply }: WordsEditorProps): ReactElement {
  const { t } = useLingui();
  const [text, setText] = useState(words);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onApply(text.replace(/\s+/g, ' ').trim());
  }
  return (
    <Stack as="form" gap={3} css={{ padding: '$3' }} onSubmit={submit}>
      <Field label={t`The answer has these words`}>
        <TextInput value={text} onChange={setText} />
      </Field>
      <Button type="submit" variant="primary">{t`Apply the filter`}</Button>
    </Stack>
  );
}
