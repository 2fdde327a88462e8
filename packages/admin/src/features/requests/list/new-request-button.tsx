import { Button } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../../shared';
import { requestFormPath } from '../paths';

export function NewRequestButton(): ReactNode {
  const { t } = useLingui();
  return (
    useCan('requests.create') && (
      <Button asChild variant="primary" icon={<Plus />}>
        <Link to={requestFormPath}>{t`New request`}</Link>
      </Button>
    )
  );
}
