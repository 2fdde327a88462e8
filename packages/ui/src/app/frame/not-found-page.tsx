import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Button } from '../../actions/button';
import { NotFound } from '../layout/not-found';
import { PublicLayout } from '../layout/public-layout';
import { usePageTitle } from '../layout/use-page-title';

export function NotFoundPage(): ReactElement {
  const { t } = useLingui();
  const title = t`Page not found`;
  usePageTitle(title);
  return (
    <PublicLayout>
      <NotFound
        titleAs="h1"
        title={title}
        action={
          <Button asChild variant="primary">
            <Link to="/">{t`Go to the first page`}</Link>
          </Button>
        }
      />
    </PublicLayout>
  );
}
