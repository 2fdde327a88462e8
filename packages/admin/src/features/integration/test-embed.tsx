import { getJobTest, listTests, setTestOpen } from '@jazb/core/contract/tests';
import { mount } from '@jazb/test-widget';
import { Callout, Combobox, Field, Switch } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  call,
  ignoreApiError,
  Loaded,
  useCan,
  useIdParam,
  useOperation,
  useProfile,
} from '../../shared';
import { useTestOptions } from '../tests';
import { EmbedBuilder } from './embed-builder';
import { JobChoice } from './job-choice';
import { Preview } from './preview';

export function TestEmbed(): ReactElement {
  const { t } = useLingui();
  const { slug } = useProfile().company;
  const canViewJobs = useCan('jobs.view');
  const [jobId, setJobId] = useIdParam('jobId');
  const [testId, setTestId] = useIdParam('testId');
  const query = useOperation(listTests, {});
  const testOptions = useTestOptions();
  const jobTestId = useOperation(getJobTest, jobId && canViewJobs ? { id: jobId } : null).data
    ?.testId;

  const tests = query.data?.data ?? [];
  const test =
    tests.find(({ id }) => id === (testId ?? jobTestId)) ??
    tests.find(({ isOpen }) => isOpen) ??
    tests[0];
  if (!test) return <Loaded query={query}>{() => null}</Loaded>;

  const isOfJob = jobId !== null && test.id === jobTestId;
  const isAvailable = test.isOpen || isOfJob;
  const setOpen = async (isOpen: boolean): Promise<void> => {
    // Otherwise closing the test that was chosen for being open would choose another.
    setTestId(test.id);
    await call(setTestOpen, { id: test.id, isOpen });
    await query.mutate();
  };

  return (
    <EmbedBuilder
      options={{ company: slug, test: test.id, job: jobId ?? undefined }}
      fields={
        <>
          <Field label={t`Test`}>
            <Combobox options={testOptions} value={test.id} onChange={setTestId} />
          </Field>
          {canViewJobs && (
            <JobChoice
              noneLabel={t`None: add to the talent pool`}
              value={jobId}
              onChange={setJobId}
            />
          )}
          <Switch
            label={t`Open this test to all`}
            description={
              isOfJob
                ? t`This job offers the test, so its code works either way.`
                : t`Anyone who confirms a mobile number can take it, and is added as a candidate.`
            }
            value={test.isOpen}
            onChange={(isOpen) => setOpen(isOpen).catch(ignoreApiError)}
          />
        </>
      }
      warning={
        !isAvailable && (
          <Callout tone="warning">{t`This code and link work only once the test is open to all.`}</Callout>
        )
      }
      preview={(options) =>
        isAvailable && (
          <Preview
            mount={mount}
            options={options}
            description={t`This is the real thing: a test taken here is saved.`}
          />
        )
      }
    />
  );
}
