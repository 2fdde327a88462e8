import { useLingui } from '@lingui/react/macro';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from '../feedback/toaster';
import { Button, type ButtonProps } from './button';
import { copyText } from './copy-text';
import { IconButton } from './icon-button';

/** Copies text, and says in a toast whether that worked. */
export function useCopy(): (text: string) => Promise<void> {
  const { t } = useLingui();
  return async (text) => {
    if (await copyText(text)) toast.success(t`Copied`, { id: 'copy' });
    else toast.error(t`Could not copy. Select the text and copy it yourself.`, { id: 'copy' });
  };
}

export interface CopyButtonProps
  extends Pick<ButtonProps, 'variant' | 'size' | 'disabled' | 'css'> {
  text: string;
  label?: string;
  iconOnly?: boolean;
}

export function CopyButton({ text, label, iconOnly, ...rest }: CopyButtonProps): ReactElement {
  const { t } = useLingui();
  const copy = useCopy();
  const name = label ?? t`Copy`;
  const button = { icon: <Copy />, onClick: () => copy(text), ...rest };
  return iconOnly ? <IconButton label={name} {...button} /> : <Button {...button}>{name}</Button>;
}
