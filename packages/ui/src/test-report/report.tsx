import type { TestReport } from '@jazb/core/contract/test-reports';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Callout } from '../feedback/callout';
import { useFormat } from '../provider/use-format';
import { carelessFlags } from './careless-flags';
import { Reasoning } from './findings/reasoning';
import { Traits } from './findings/traits';
import { Type } from './findings/type';
import { WorkStyle } from './findings/work-style';
import { type FindingsProps, Limits } from './report-parts';

function Findings({ findings, isSelf }: FindingsProps<TestReport['findings']>): ReactElement {
  switch (findings.kind) {
    case 'traits':
      return <Traits findings={findings} isSelf={isSelf} />;
    case 'reasoning':
      return <Reasoning findings={findings} isSelf={isSelf} />;
    case 'type':
      return <Type findings={findings} isSelf={isSelf} />;
    case 'style':
      return <WorkStyle findings={findings} isSelf={isSelf} />;
  }
}

export function WhenTaken({ report }: { report: TestReport }): string {
  const { t } = useLingui();
  const date = useFormat().date(report.finishedAt);
  const minutes = Math.max(1, Math.round(report.seconds / 60));
  return t`Answered on ${date}, in ${plural(minutes, { one: '# minute', other: '# minutes' })}`;
}

export function Report({
  report,
  isSelf = false,
}: {
  report: TestReport;
  isSelf?: boolean;
}): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <>
      {report.flags.length > 0 && (
        <Callout tone="warning" title={t`Read this result with caution`}>
          {report.flags.map((flag) => `${i18n._(carelessFlags[flag].meaning)} `)}
          {isSelf
            ? t`Taking the test again, unhurried, may give a truer picture.`
            : t`This is a hint, not proof of carelessness. Ask the candidate, or send the test again.`}
        </Callout>
      )}
      {report.hasTimedOut && (
        <Callout tone="neutral">{t`Time ran out, and the answers given until then were scored.`}</Callout>
      )}
      <Findings findings={report.findings} isSelf={isSelf} />
      <Limits limits={report.limits} />
    </>
  );
}
