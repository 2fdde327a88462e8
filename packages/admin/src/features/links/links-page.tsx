import { matchesSearch } from '@jazb/core';
import { deleteLink, listLinks } from '@jazb/core/contract/links';
import {
  Badge,
  Inline,
  SearchInput,
  TextLink,
  useCopy,
  useLocale,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Copy, Link2, QrCode, SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useCan, useOperation, useSearchParam } from '../../shared';
import { ActionButton, CataloguePage, TwoLines } from '../../shared/catalogue';
import type { IdentifiedLink } from './identified-link';
import { LinkDialog } from './link-dialog';
import { QrDialog } from './qr-dialog';

const fewLinks = 8;

function ResumeCount({
  link: { name, job, applicationCount },
}: {
  link: IdentifiedLink;
}): ReactNode {
  const { t } = useLingui();
  const count = useNumberFormat().number(applicationCount);
  if (!useCan('resumes.view') || applicationCount === 0) return count;
  const filter = new URLSearchParams({ jobId: String(job.id), sources: 'link', sourceName: name });
  return (
    <TextLink
      asChild
      css={{ display: 'inline-block', minWidth: 24, '@phone': { textAlign: 'end' } }}
    >
      <Link to={`/resumes/index?${filter}`} aria-label={`${t`Resumes`}: ${count}`}>
        {count}
      </Link>
    </TextLink>
  );
}

export function LinksPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const percent = new Intl.NumberFormat(useLocale(), { style: 'percent' });
  const copy = useCopy();
  const [shown, setShown] = useState<IdentifiedLink>();
  const [q, setQuery] = useSearchParam('q');
  const query = useOperation(listLinks, {});
  const all = query.data?.data;
  const found = all?.filter(({ name, job }) => !q || matchesSearch(q, `${name} ${job.title}`));

  return (
    <CataloguePage
      title={t`Identified links`}
      description={t`Give each place where you share a job its own link, and see which one brings people.`}
      query={{ ...query, data: found && { data: found } }}
      addLabel={t`New link`}
      empty={
        q
          ? { tone: 'neutral', icon: <SearchX />, title: t`No link matches` }
          : {
              icon: <Link2 />,
              title: t`No links yet`,
              description: t`Make one for each channel, post or poster.`,
            }
      }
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
        { header: t`Resumes`, cell: (link) => <ResumeCount link={link} /> },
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
      {(q || (all?.length ?? 0) > fewLinks) && (
        <SearchInput
          placeholder={t`Link name or job`}
          value={q}
          onChange={setQuery}
          css={{ '@sm': { maxWidth: 320 } }}
        />
      )}
      {shown && <QrDialog link={shown} onClose={() => setShown(undefined)} />}
    </CataloguePage>
  );
}
