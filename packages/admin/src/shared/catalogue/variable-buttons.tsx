import { type Option, translateOptions } from '@jazb/core/domain';
import { Button, Inline } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import type { ReactElement, RefObject } from 'react';

export interface VariableButtonsProps {
  variables: readonly Option<string>[];
  area: RefObject<HTMLTextAreaElement | null>;
  onChange: (text: string) => void;
}

/** Each puts its variable into a template at the caret, in place of what is selected. */
export function VariableButtons({ variables, area, onChange }: VariableButtonsProps): ReactElement {
  const { t, i18n } = useLingui();

  function insert(variable: string): void {
    const input = area.current;
    if (!input) return;
    input.setRangeText(`{${variable}}`, input.selectionStart, input.selectionEnd, 'end');
    input.focus();
    onChange(input.value);
  }

  return (
    <Inline role="group" aria-label={t`Insert a variable`} gap={1}>
      {translateOptions(variables, i18n).map(({ id, text }) => (
        <Button key={id} size="sm" icon={<Plus />} onClick={() => insert(id)}>
          {text}
        </Button>
      ))}
    </Inline>
  );
}
