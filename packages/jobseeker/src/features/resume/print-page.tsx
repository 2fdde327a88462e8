import { getSeekerResume } from '@jazb/core/contract/seeker-resume';
import { ArrowBack, Button, Card, Row, Stack, styled, theme } from '@jazb/ui';
import { Loaded, useOperation, usePageTitle } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../shared';
import { ResumeSheet } from './view/resume-sheet';

/** Light whatever the theme, as paper is. */
const Backdrop = styled('main', {
  minHeight: '100vh',
  color: '$text',
  colorScheme: 'light',
  '@media screen': { padding: '$4', backgroundColor: '$canvas' },
});

const Paper = styled(Card, {
  '@sm': { padding: '14mm' },
  '@media print': {
    padding: '6mm',
    border: 0,
    boxShadow: 'none',
    '&& dl': { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: '$2 $4' },
  },
});

export function PrintPage(): ReactElement {
  const { t } = useLingui();
  const query = useOperation(getSeekerResume, {});
  const { firstName = '', lastName = '' } = query.data?.personal ?? {};
  // Browsers name the PDF after it.
  usePageTitle(`${firstName} ${lastName}`.trim() || t`My resume`);
  return (
    <Backdrop className={theme.className}>
      <Stack gap={3} css={{ maxWidth: '210mm', marginInline: 'auto' }}>
        <Row justify="between" css={{ '@media print': { display: 'none' } }}>
          <Button asChild variant="ghost" icon={<ArrowBack />}>
            <Link to={seekerPaths.resume}>{t`My resume`}</Link>
          </Button>
          <Button
            variant="primary"
            icon={<Printer />}
            disabled={!query.data}
            onClick={() => window.print()}
          >
            {t`Print or save as PDF`}
          </Button>
        </Row>
        <Loaded query={query}>
          {(resume) => (
            <Paper>
              <ResumeSheet
                resume={resume}
                nameAs="h1"
                shows={(field) => field !== 'nationalIdCode'}
              />
            </Paper>
          )}
        </Loaded>
      </Stack>
    </Backdrop>
  );
}
