import { Button, Tabs } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Page, useSearchParam } from '../../shared';
import { JobBoardEmbed } from './job-board-embed';
import { TestEmbed } from './test-embed';

export function IntegrationPage(): ReactElement {
  const { t } = useLingui();
  const [widget, setWidget] = useSearchParam('widget');
  return (
    <Page
      title={t`Website integration`}
      description={t`Show your jobs, the apply form or a test on your own site, or share a ready-made page.`}
      actions={
        <Button asChild icon={<Inbox />}>
          <Link to="/setting/job-boards">{t`Outside job boards`}</Link>
        </Button>
      }
    >
      <Tabs
        aria-label={t`Website integration`}
        value={widget ?? 'jobs'}
        onChange={setWidget}
        items={[
          { id: 'jobs', label: t`Jobs`, content: <JobBoardEmbed /> },
          { id: 'test', label: t`Online test`, content: <TestEmbed /> },
        ]}
      />
    </Page>
  );
}
