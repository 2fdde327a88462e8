import { Button, Row, styled, theme } from '@jazb/ui';
import { usePageTitle } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Printer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const Desk = styled('main', {
  minHeight: '100dvh',
  padding: '$4 $2 $8',
  backgroundColor: '$canvas',
  color: '$text',
  colorScheme: 'light',
  '&& > *': { maxWidth: '210mm', marginInline: 'auto' },
  '@media print': { minHeight: 0, padding: 0, background: 'none', '& button': { display: 'none' } },
});

const Paper = styled('article', {
  marginBlockStart: '$3',
  padding: '$4',
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '$surface',
  '@sm': { padding: '16mm' },
  '& li': { breakInside: 'avoid' },
  '& h2': { breakAfter: 'avoid' },
  '@media print': { margin: 0, padding: '8mm', border: 0 },
  '& button': { display: 'none' },
});

/** A page of its own for what goes on paper, which is light whatever the theme. */
export function PrintSheet({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  usePageTitle(title);
  return (
    <Desk className={theme.className}>
      <Row justify="end">
        <Button variant="primary" icon={<Printer />} onClick={() => window.print()}>
          {t`Print`}
        </Button>
      </Row>
      <Paper>{children}</Paper>
    </Desk>
  );
}
