import { Card, CardHeader, Grid, Stack, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Loaded, Page, useCan, useIdParam, useInstallation, useProfile } from '../../shared';
import { type Appearance, AppearanceFields } from './appearance-fields';
import { CareersLink } from './careers-link';
import { CodeTabs } from './code-tabs';
import { FilterFields, type Filters } from './filter-fields';
import { JobChoice } from './job-choice';
import { Preview } from './preview';

const Columns = styled(Grid, {
  alignItems: 'start',
  '@md': { gridTemplateColumns: '280px minmax(0, 1fr)' },
});

export function IntegrationPage(): ReactElement {
  const { t } = useLingui();
  const { slug } = useProfile().company;
  const canViewJobs = useCan('jobs.view');
  const [jobId, setJobId] = useIdParam('jobId');
  const [filters, setFilters] = useState<Filters>({});
  const [appearance, setAppearance] = useState<Appearance>({});
  const options = { company: slug, ...(jobId ? { job: jobId } : filters), ...appearance };

  return (
    <Page
      title={t`Website integration`}
      description={t`Show your jobs and the apply form on your own site, or share a ready-made page.`}
    >
      <Loaded query={useInstallation()}>
        {({ publicUrl }) => (
          <Columns>
            <Stack>
              <Card as="section">
                <CardHeader title={t`What to show`} />
                <Stack gap={3}>
                  {canViewJobs && <JobChoice value={jobId} onChange={setJobId} />}
                  {!jobId && <FilterFields value={filters} onChange={setFilters} />}
                </Stack>
              </Card>
              <Card as="section">
                <CardHeader title={t`Appearance`} />
                <AppearanceFields value={appearance} onChange={setAppearance} />
              </Card>
            </Stack>
            <Stack>
              <CodeTabs options={{ host: publicUrl, ...options }} />
              <CareersLink options={{ host: publicUrl, ...options }} />
              <Preview options={options} />
            </Stack>
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
