import { ArrowBack, Button, styled } from '@jazb/ui';
import { NotFound } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { Container, useHostedBoard } from '../../../shared';
import { Ad } from './ad';

const Sheet = styled('div', {
  marginInline: '-$4',
  borderBlock: '1px solid $border',
  backgroundColor: '$surface',
  '@md': { marginInline: 0, border: '1px solid $border', borderRadius: '$lg', overflow: 'clip' },
});

const idOf = (text = ''): number | null => (/^\d{1,9}$/.test(text) ? Number(text) : null);

export function AdPage(): ReactElement {
  const { t } = useLingui();
  const { path } = useHostedBoard();
  const navigate = useNavigate();
  // Opening the form rewrites the address, and its state with it.
  const [isFromList] = useState(useLocation().state?.isFromList);
  const params = useParams();
  const [jobId, publisherId] = [idOf(params.jobId), idOf(params.publisherId)];

  /** Going back finds the list with its filters, and scrolled to where it was. */
  function backToTheList(event: MouseEvent): void {
    if (!isFromList) return;
    event.preventDefault();
    navigate(-1);
  }

  return (
    <Container
      gap={2}
      css={{ maxWidth: 860, paddingBlock: '$2 $8', '@md': { paddingBlock: '$4 $12' } }}
    >
      <Button
        asChild
        variant="ghost"
        icon={<ArrowBack />}
        css={{ alignSelf: 'flex-start', marginInline: '-$2' }}
      >
        <Link to={path} onClick={backToTheList}>{t`All jobs`}</Link>
      </Button>
      <Sheet>
        {jobId && publisherId ? (
          <Ad key={jobId} jobId={jobId} publisherId={publisherId} isAsked isWholePage />
        ) : (
          <NotFound titleAs="h1" />
        )}
      </Sheet>
    </Container>
  );
}
