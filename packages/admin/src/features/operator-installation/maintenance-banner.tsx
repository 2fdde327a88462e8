import { getInstallation } from '@jazb/core/contract/installation';
import { Inline, styled, TextLink } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useOperation } from '../../shared';

const Banner = styled(Inline, {
  justifyContent: 'center',
  gap: '0 $3',
  padding: '$2 $4',
  backgroundColor: '$warningSoft',
  color: '$warningText',
  fontWeight: '$medium',
  textAlign: 'center',
});

/** On every page of the console, so that maintenance is not left on by mistake. */
export function MaintenanceBanner(): ReactNode {
  const { t } = useLingui();
  const { data } = useOperation(getInstallation, {}, { refreshInterval: 30_000 });
  return (
    data?.maintenance && (
      <Banner role="status">
        {t`Maintenance is on: only operators can use Jazb.`}
        <TextLink asChild>
          <Link to="/operator/maintenance">{t`Manage it`}</Link>
        </TextLink>
      </Banner>
    )
  );
}
