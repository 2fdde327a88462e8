import { deleteLink, listLinks } from '@jazb/core/contract/links';
import { Badge, Inline, useCopy, useLocale, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Copy, Link2, QrCode } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useOperation } from '../../shared';
import { ActionButton, CataloguePage, TwoLines } from '../../shared/catalogue';
import type { IdentifiedLink } from './identified-link';
import { LinkDialog } from './link-dialog';
import { QrDialog } from './qr-dialog';

export function LinksPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const percent = new Intl.NumberFormat(useLocale(), { style: 'percent' });
  const copy = useCopy();
  const [shown, setShown] = useState<IdentifiedLink>();

  return (
    <CataloguePage
      title={t`Identified links`}
      description={t`Give each place where you share a job its own link, and see which one brings people.`}
      query={useOperation(listLinks, {})}
      addLabel={t`New link`}
      empty={{
        icon: <Link2 />,
        title: t`No links yet`,
        description: t`Make one for each channel, post or poster.`,
      }}
      columns={[
        {
          header: t`Link name`,
          cell: ({ name, description }) => <TwoLines first={name} second={description} />,
        },
        {
          header: t`Job`,
          wrap: true,
          cell: ({ job }) => (
            <Inline>
              <bdi>{job.title}</bdi>
              {!job.isActive && <Badge>{t`Inactive`}</Badge>}
            </Inline>
          ),
        },
        { header: t`Visitors`, cell: ({ visitCount }) => format.number(visitCount) },
        { header: t`Resumes`, cell: ({ applicationCount }) => format.number(applicationCount) },
        {
          header: t`Conversion`,
          cell: ({ visitCount, applicationCount }) =>
            visitCount > 0 && percent.format(Math.min(1, applicationCount / visitCount)),
        },
      ]}
      actions={(link) => (
        <>
          <ActionButton label={t`Copy the link`} icon={<Copy />} onClick={() => copy(link.url)} />
          <ActionButton label={t`QR code`} icon={<QrCode />} onClick={() => setShown(link)} />
        </>
      )}
      editor={LinkDialog}
      remover={deleteLink}
      deleteNote={() =>
        t`The link still opens the job, but no longer counts. Resumes that came by it keep its name.`
      }
    >
      {shown && <QrDialog link={shown} onClose={() => setShown(undefined)} />}
    </CataloguePage>
  );
}
