import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import {
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useState,
} from 'react';
import { IconButton } from '../actions/icon-button';
import { FieldContext } from '../fields/field-context';
import { Inline, Stack } from '../layout/stack';
import { Heading, Text } from '../text/text';
import { Backdrop, Body, closeButton, Footer, Frame, Header } from './modal-styles';

export interface ModalProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  /** Controls beside the close button. */
  headerActions?: ReactNode;
  /** Buttons that stay in view while the body scrolls; put the main one last. */
  footer?: ReactNode;
  /** Makes the body and the footer one form, which Enter, Ctrl+Enter or a submit button sends. */
  onSubmit?: (event: FormEvent) => void;
  /** Removes the body's padding. */
  flush?: boolean;
  children?: ReactNode;
}

interface PanelProps extends Omit<ModalProps, 'open' | 'onClose'> {
  className: string;
  role?: 'dialog' | 'alertdialog';
}

/** A menu item is gone by the time its dialog closes, so its menu's button stands in for it. */
function findOpener(): Element | null {
  const focused = document.activeElement;
  const menuButtonId = focused?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return menuButtonId ? document.getElementById(menuButtonId) : focused;
}

function Panel({
  title,
  description,
  headerActions,
  footer,
  onSubmit,
  flush,
  children,
  ...content
}: PanelProps): ReactElement {
  const { t } = useLingui();
  const [opener] = useState(findOpener);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // React would carry the event through the portal to a form on the page.
    event.stopPropagation();
    onSubmit?.(event);
  }

  function submitByKey(event: KeyboardEvent<HTMLElement>): void {
    const isOwn = event.currentTarget.contains(event.target as Node) && !event.defaultPrevented;
    if (!isOwn || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    // Through the button, which ignores a press while it is busy.
    event.currentTarget.querySelector<HTMLElement>('[type="submit"]')?.click();
  }

  function keepOpen(event: Event): void {
    const isOnToast =
      event.target instanceof Element && event.target.closest('[data-sonner-toaster]');
    // A stray click must not throw away what was typed.
    if (isOnToast || onSubmit) event.preventDefault();
  }

  return (
    <Radix.Content
      {...content}
      {...(!description && { 'aria-describedby': undefined })}
      onInteractOutside={keepOpen}
      onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
    >
      <Frame
        {...(onSubmit && {
          as: 'form',
          noValidate: true,
          onSubmit: submit,
          onKeyDown: submitByKey,
        })}
      >
        <Header>
          <Stack gap={0} grow>
            <Radix.Title asChild>
              <Heading>{title}</Heading>
            </Radix.Title>
            {description && (
              <Radix.Description asChild>
                <Text as="div" tone="muted">
                  {description}
                </Text>
              </Radix.Description>
            )}
          </Stack>
          {headerActions && <Inline gap={1}>{headerActions}</Inline>}
        </Header>
        {children && <Body flush={flush}>{children}</Body>}
        {footer && <Footer>{footer}</Footer>}
      </Frame>
      {/* Last in the document, so that the first field takes the focus. */}
      <Radix.Close asChild>
        <IconButton size="sm" label={t`Close`} tooltip={false} icon={<X />} css={closeButton} />
      </Radix.Close>
    </Radix.Content>
  );
}

/** What a dialog and a drawer share; `className` places the panel. */
export function Modal({ open, onClose, ...panel }: ModalProps & PanelProps): ReactElement {
  return (
    <Radix.Root open={open} onOpenChange={() => onClose()}>
      <Radix.Portal>
        <Backdrop>
          <FieldContext value={null}>
            <Panel {...panel} />
          </FieldContext>
        </Backdrop>
      </Radix.Portal>
    </Radix.Root>
  );
}
