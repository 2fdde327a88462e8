import { getRetention, updateRetention } from '@jazb/core/contract/privacy';
import { Button, Callout, Card, ConfirmDialog, Field, Select, Stack, Text, toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { call, Loaded, Page, revalidate, useOperation, useUnsavedChanges } from '../../shared';

const periods = [6, 12, 24, 36, 60];
const forever = 0;

function RetentionForm({ saved }: { saved: number }): ReactElement {
  const { t } = useLingui();
  const [months, setMonths] = useState(saved);
  const [isConfirming, setIsConfirming] = useState(false);
  const preview = useOperation(getRetention, months ? { months } : null);
  const count = months ? preview.data?.dueCount : 0;
  useUnsavedChanges({ isDirty: months !== saved });
  const effect = count
    ? t`${plural(count, { one: '# candidate is', other: '# candidates are' })} past this period, and will be erased for good, starting within an hour.`
    : t`Nobody will be erased now.`;

  async function save(): Promise<void> {
    toast.success(
      (await call(updateRetention, { months: months || null }, { quiet: true })).message,
    );
    await revalidate(getRetention);
  }

  return (
    <Card>
      <Stack align="start">
        <Field label={t`Retention period`} css={{ width: 'min(100%, 280px)' }}>
          <Select
            value={months}
            onChange={(value) => setMonths(value ?? forever)}
            options={[...new Set([forever, ...periods, saved])].map((id) => ({
              id,
              text: id ? t`${plural(id, { one: '# month', other: '# months' })}` : t`No limit`,
            }))}
          />
        </Field>
        <Text tone="muted">
          {t`A candidate is erased, with their resumes, files, notes and messages, once nothing has happened to them for this long. That includes the talent pool. People who were hired, or are still in the cycle of an active job, are kept.`}
        </Text>
        {months !== forever && (
          <Loaded query={preview} placeholder={null}>
            {() => <Callout tone={count ? 'warning' : 'neutral'}>{effect}</Callout>}
          </Loaded>
        )}
        <Button
          variant="primary"
          disabled={months === saved || count === undefined}
          onClick={() => setIsConfirming(true)}
        >
          {t`Save`}
        </Button>
      </Stack>
      <ConfirmDialog
        danger={Boolean(count)}
        open={isConfirming}
        title={t`Change the retention period?`}
        description={effect}
        onConfirm={save}
        onClose={() => setIsConfirming(false)}
      />
    </Card>
  );
}

export function RetentionPage(): ReactElement {
  const { t } = useLingui();
  return (
    <Page
      layout="narrow"
      title={t`Data retention`}
      description={t`Keep candidates' data only as long as you need it. To export or erase one candidate, use the menu on their resume.`}
    >
      <Loaded query={useOperation(getRetention, {}, { fresh: true })}>
        {({ months }) => <RetentionForm saved={months ?? forever} />}
      </Loaded>
    </Page>
  );
}
