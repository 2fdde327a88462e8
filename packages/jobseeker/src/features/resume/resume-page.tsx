import { type ResumeSection, recordSections } from '@jazb/core/application';
import {
  exportJsonResume,
  getSeekerResume,
  type SeekerResume,
} from '@jazb/core/contract/seeker-resume';
import { labelText } from '@jazb/core/domain';
import { Button, Card, Heading, IconButton, Inline, Row, Stack, styled } from '@jazb/ui';
import {
  call,
  ignoreApiError,
  Loaded,
  Page,
  returnPathOf,
  useOperation,
  useSearchParam,
} from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Braces, Pencil, Plus, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { CompletenessCard } from './completeness-card';
import { ContactDialog } from './edit/contact-dialog';
import { PersonalDialog } from './edit/personal-dialog';
import { RecordsDialog } from './edit/records-dialog';
import type { EditorProps } from './edit/section-dialog';
import { FileCard } from './file/file-card';
import { printPath } from './paths';
import { SectionContent, sectionOrder, sectionTitles } from './view/section-content';

const Columns = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '$4',
  alignItems: 'start',
  '@lg': { gridTemplateColumns: '340px minmax(0, 1fr)', gap: '$6' },
});

async function downloadJsonResume(): Promise<void> {
  const { resume } = await call(exportJsonResume, {});
  const link = document.createElement('a');
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(JSON.stringify(resume, null, 2))}`;
  link.download = 'resume.json';
  link.click();
}

function Editor({ section, ...props }: EditorProps & { section: ResumeSection }): ReactElement {
  if (section === 'personal') return <PersonalDialog {...props} />;
  if (section === 'contact') return <ContactDialog {...props} />;
  return <RecordsDialog section={section} {...props} />;
}

interface SectionCardProps {
  resume: SeekerResume;
  section: ResumeSection;
  onEdit: () => void;
}

function SectionCard({ resume, section, onEdit }: SectionCardProps): ReactElement {
  const { t, i18n } = useLingui();
  const title = labelText(sectionTitles[section], i18n);
  const value = resume[section];
  const isEmpty = section in recordSections && Array.isArray(value) && value.length === 0;
  return (
    <Card as="section" aria-label={title}>
      <Stack gap={3}>
        <Row justify="between">
          <Heading>{title}</Heading>
          {isEmpty ? (
            <Button
              variant="soft"
              icon={<Plus />}
              aria-label={t`Add to ${title}`}
              onClick={onEdit}
            >{t`Add`}</Button>
          ) : (
            <IconButton icon={<Pencil />} label={t`Edit ${title}`} onClick={onEdit} />
          )}
        </Row>
        {!isEmpty && <SectionContent resume={resume} section={section} />}
      </Stack>
    </Card>
  );
}

export function ResumePage(): ReactElement {
  const { t } = useLingui();
  const query = useOperation(getSeekerResume, {});
  const [editParam, setEdited] = useSearchParam('edit');
  const edited = sectionOrder.find((section) => section === editParam);
  const location = useLocation();
  const [adPath] = useState(() => returnPathOf(location, ''));
  const onSaved: EditorProps['onSaved'] = (saved) => query.mutate(saved, { revalidate: false });

  return (
    <Page
      title={t`My resume`}
      description={t`Changes apply to your next applications. What you have sent stays as it was.`}
      back={adPath ? { to: adPath, label: t`Back to the ad` } : undefined}
      actions={
        <Inline>
          <Button asChild icon={<Printer />}>
            <Link to={printPath}>{t`Print or save as PDF`}</Link>
          </Button>
          <Button icon={<Braces />} onClick={() => downloadJsonResume().catch(ignoreApiError)}>
            <span translate="no">JSON Resume</span>
          </Button>
        </Inline>
      }
    >
      <Loaded query={query}>
        {(resume) => (
          <Columns>
            <Stack>
              <FileCard resume={resume} onSaved={onSaved} />
              <CompletenessCard resume={resume} />
            </Stack>
            <Stack>
              {sectionOrder.map((section) => (
                <SectionCard
                  key={section}
                  resume={resume}
                  section={section}
                  onEdit={() => setEdited(section)}
                />
              ))}
            </Stack>
            {edited && (
              <Editor
                key={edited}
                section={edited}
                resume={resume}
                onSaved={onSaved}
                onClose={() => setEdited(null)}
              />
            )}
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
