import { getOperator } from '@jazb/core/contract/operator-auth';
import { PageLoader } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type ReactElement, Suspense } from 'react';
import { Navigate, useRoutes } from 'react-router';
import { operatorBillingPages } from '../../features/operator-billing';
import { operatorInstallationPages } from '../../features/operator-installation';
import { operatorPublishingPages } from '../../features/operator-publishing';
import { operatorTicketPages } from '../../features/operator-tickets';
import { Loaded, lazyPart, type OperatorPage, useOperation } from '../../shared';
import { ConsoleFrame, type ConsolePage } from './console-frame';

const inGroup = (group: MessageDescriptor, pages: OperatorPage[]): ConsolePage[] =>
  pages.map((page) => ({ ...page, group }));

const allPages = [
  ...inGroup(msg`Support`, operatorTicketPages),
  ...inGroup(msg`Customers`, operatorBillingPages),
  ...inGroup(msg`Publishing`, operatorPublishingPages),
  ...inGroup(msg`Installation`, operatorInstallationPages),
].map((page) => ({ ...page, Component: lazyPart(page.load) }));

/** Its routes are its own, so that employers load none of them. */
function Pages({ pages }: { pages: OperatorPage[] }): ReactElement | null {
  return useRoutes([
    ...pages,
    { index: true, element: <Navigate to={`/operator/${pages[0]?.path}`} replace /> },
    { path: '*', element: <Navigate to="/404" replace /> },
  ]);
}

export function OperatorConsole(): ReactElement {
  return (
    <Loaded query={useOperation(getOperator, {})} placeholder={<PageLoader fullScreen />}>
      {({ name, isBillingOn }) => {
        const pages = allPages.filter(({ needsBilling }) => isBillingOn || !needsBilling);
        return (
          <ConsoleFrame name={name} pages={pages}>
            <Suspense fallback={<PageLoader />}>
              <Pages pages={pages} />
            </Suspense>
          </ConsoleFrame>
        );
      }}
    </Loaded>
  );
}
