import { getOwnTestResult } from '@jazb/core/contract/test-reports';
import { builtInTest, inLanguage, testPagePath } from '@jazb/core/domain';
import { Button, Callout, CopyButton, EmptyState, Inline, useLocale } from '@jazb/ui';
import { Loaded, Page, PublicLayout, useOperation } from '@jazb/ui/app';
import { PrintButton, Report, WhenTaken } from '@jazb/ui/test-report';
import { useLingui } from '@lingui/react/macro';
import { Link2Off } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';

export function ResultPage(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { testId = '', uuid = '' } = useParams();
  const query = useOperation(getOwnTestResult, { testId, uuid });
  const test = builtInTest(Number(testId));
  const takeTest = test && (
    <Button asChild variant="primary">
      <a href={inLanguage(testPagePath(test.id), locale)}>{t`Take this test`}</a>
    </Button>
  );
  return (
    <PublicLayout size="md">
      {[404, 422].includes(query.error?.code ?? 0) ? (
        <EmptyState
          titleAs="h1"
          tone="neutral"
          icon={<Link2Off />}
          title={t`This result was not found`}
          description={t`Check that the link was copied whole. A result is kept for one year.`}
          action={takeTest}
        />
      ) : (
        <Loaded query={query}>
          {({ report }) => {
            const testName = report.test.name;
            return (
              <Page
                layout="narrow"
                title={t`Your result: ${testName}`}
                description={<WhenTaken report={report} />}
                actions={
                  <>
                    <Inline data-screen-only>
                      <CopyButton text={window.location.href} label={t`Copy the link`} />
                    </Inline>
                    <PrintButton />
                  </>
                }
              >
                <Report isSelf report={report} />
                <div data-screen-only>
                  <Callout tone="accent" action={takeTest}>
                    {t`Anyone with this link can see the result. It holds no name, and is kept for one year.`}
                  </Callout>
                </div>
              </Page>
            );
          }}
        </Loaded>
      )}
    </PublicLayout>
  );
}
