import { lazy, type ReactElement, type ReactNode, Suspense, useEffect } from 'react';
import { type Location, Outlet, ScrollRestoration, useNavigate, useNavigation } from 'react-router';
import { keyframes, styled } from '../../theme/stitches';
import { $detour } from '../api/call';
import { expiredPlanPath, withReturnPath } from '../routing/return-path';

// Nothing in it is needed for the first paint, and a page that has loaded stays up without it.
const Overlays = lazy(() =>
  import('./overlays').then(
    (module) => ({ default: module.Overlays }),
    () => ({ default: (): ReactNode => null }),
  ),
);

const LoadingBar = styled('div', {
  position: 'fixed',
  zIndex: '$floating',
  insetBlockStart: 0,
  insetInlineStart: 0,
  height: 3,
  backgroundColor: '$focus',
  animation: `${keyframes({ from: { width: 0 }, to: { width: '92%' } })} 8s 150ms cubic-bezier(0, 0.8, 0.2, 1) both`,
});

function useDetours(): void {
  const navigate = useNavigate();
  useEffect(
    () =>
      $detour.subscribe((detour) => {
        if (!detour) return;
        $detour.set(null);
        if (window.location.pathname === '/maintenance') return;
        const path =
          detour === 'maintenance'
            ? withReturnPath('/maintenance', window.location)
            : expiredPlanPath;
        navigate(path, { replace: true, state: { isDetour: true } });
      }),
    [navigate],
  );
}

/** Every page that is loaded afresh has the key `default`, and would open at another's position. */
function scrollKeyOf({ key, pathname, search }: Location): string {
  return key === 'default' ? pathname + search : key;
}

export function Root(): ReactElement {
  useDetours();
  return (
    <>
      {useNavigation().state === 'loading' && <LoadingBar />}
      <Outlet />
      <Suspense>
        <Overlays />
      </Suspense>
      <ScrollRestoration getKey={scrollKeyOf} />
    </>
  );
}
