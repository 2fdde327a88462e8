import { getImport, type ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Button, EmptyState, Wizard } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useIdParam, useOperation, useSearchParam } from '../../shared';
import { ColumnsStep } from './columns-step';
import { FileStep } from './file-step';
import { ImportHeader } from './import-header';
import { ImportProgress } from './import-progress';
import { ReviewStep } from './review-step';

const progressPollMs = 700;

function isWorking(sheet: ResumeImport | undefined): boolean {
  return sheet?.status === 'checking' || sheet?.status === 'adding';
}

export function ImportPage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('importId');
  const [step, setStep] = useSearchParam('step');
  const query = useOperation(getImport, id ? { id } : null, {
    fresh: true,
    dedupingInterval: 0,
    // Made anew on each render: SWR asks a function that has answered 0 only once it changes.
    refreshInterval: (sheet) => (isWorking(sheet) ? progressPollMs : 0),
  });
  const steps = [t`File`, t`Columns`, t`Review and add`];

  function showImport(sheet: ResumeImport): ReactElement {
    const isAtColumns = sheet.status === 'mapping' || (step === 'columns' && !isWorking(sheet));
    const Later = isWorking(sheet) ? ImportProgress : ReviewStep;
    return (
      <Wizard steps={steps} current={isAtColumns ? 1 : 2}>
        <ImportHeader sheet={sheet} />
        {isAtColumns ? (
          <ColumnsStep key={sheet.sheetIndex} sheet={sheet} onChecking={() => setStep(null)} />
        ) : (
          <Later sheet={sheet} />
        )}
      </Wizard>
    );
  }

  const gone = (
    <EmptyState
      icon={<FileX />}
      title={t`This file is no longer here`}
      description={t`Uploaded files are kept for a day. Upload it again: nobody will be added twice.`}
      action={
        <Button asChild variant="primary">
          <Link to="/resumes/import">{t`Upload a file`}</Link>
        </Button>
      }
    />
  );

  return (
    <Page title={t`Spreadsheet import`} back={{ to: '/resumes', label: t`Resumes` }}>
      {id ? (
        <Loaded query={query} notFound={gone}>
          {showImport}
        </Loaded>
      ) : (
        <Wizard steps={steps} current={0}>
          <FileStep />
        </Wizard>
      )}
    </Page>
  );
}
