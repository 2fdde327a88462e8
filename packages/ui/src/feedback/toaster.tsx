import { useLingui } from '@lingui/react/macro';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Toaster as Sonner } from 'sonner';
import { useDirection } from '../provider/use-locale';
import { bareButton } from '../theme/mixins';
import { css } from '../theme/stitches';
import { Spinner } from './spinner';

export { toast } from 'sonner';

const toastStyle = css({
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  width: 'var(--width)',
  padding: '$3 $4',
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$raised',
  boxShadow: '$md',
  color: '$text',
  fontFamily: '$body',
  // An open dialog turns pointer events off for the rest of the page.
  pointerEvents: 'auto',
  '@media print': { display: 'none' },
  // One that is replaced would otherwise slide away beside its successor, over the page's controls.
  '&[data-removed="true"]': { visibility: 'hidden' },
  '& [data-icon]': { position: 'relative', display: 'flex', minWidth: 18, color: '$infoText' },
  '&[data-type="success"] [data-icon]': { color: '$successText' },
  '&[data-type="warning"] [data-icon]': { color: '$warningText' },
  '&[data-type="error"] [data-icon]': { color: '$dangerText' },
  '& [data-content]': { flex: 1, minWidth: 0 },
  '& [data-title]': { fontWeight: '$medium' },
  '& [data-description]': { color: '$textMuted', fontSize: '$sm' },
  '& [data-button]': {
    ...bareButton,
    flex: 'none',
    height: '$controlSm',
    paddingInline: 10,
    borderRadius: 6,
    backgroundColor: '$accentSoft',
    color: '$accentText',
    fontSize: '$sm',
    fontWeight: '$medium',
  },
});

/** Mount it once, inside `UiProvider`. */
export function Toaster(): ReactElement {
  const { t } = useLingui();
  return (
    <Sonner
      position="top-center"
      dir={useDirection()}
      duration={5000}
      expand
      gap={8}
      containerAriaLabel={t`Notifications`}
      toastOptions={{ unstyled: true, className: toastStyle().className }}
      icons={{
        success: <CircleCheck size={18} />,
        error: <CircleAlert size={18} />,
        warning: <TriangleAlert size={18} />,
        info: <Info size={18} />,
        loading: <Spinner size={18} />,
      }}
    />
  );
}
