import { type GuestView, getGuestView } from '@jazb/core/contract/guests';
import { degrees, optionText } from '@jazb/core/domain';
import {
  Avatar,
  Card,
  EmptyState,
  Grid,
  Heading,
  Row,
  Stack,
  styled,
  Text,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Link2Off } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import {
  fullName,
  Loaded,
  PublicLayout,
  read,
  useListFormat,
  useOperation,
  usePageTitle,
} from '../../shared';
import { AllRecords, type FileSource, FileViewer, Section } from '../resumes';
import { GuestComments, GuestScore } from './guest-opinion';

const Columns = styled(Grid, {
  alignItems: 'start',
  '@lg': { gridTemplateColumns: 'minmax(0, 1fr) 400px' },
});

// It stays beside the resume, so that the guest can score as they read.
const Opinion = styled(Stack, {
  '@lg': {
    position: 'sticky',
    insetBlockStart: '$4',
    maxHeight: 'calc(100dvh - 32px)',
    overflowY: 'auto',
    '& > *': { flex: 'none' },
  },
});

function sourceOf(guId: string, { text }: NonNullable<GuestView['file']>): FileSource {
  return {
    async link(download) {
      const { file } = await read(getGuestView, { guId });
      return `${file?.url}${download ? '&download=true' : ''}`;
    },
    text: async () => ({ status: text ? 'parsed' : 'no-text', text }),
  };
}

function GuestResume({ guId, view }: { guId: string; view: GuestView }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const { resume, file, company, jobTitle, senderName: sender } = view;
  const date = format.dateTime(view.expiresAt);
  const facts = [resume.city?.name, optionText(degrees, resume.degreeId, i18n)];
  const isBare = !file && !resume.coverLetter && Object.keys(resume.records).length === 0;
  return (
    <Stack css={{ padding: '0 $4 $12' }}>
      <Row gap={3} align="start">
        <Avatar square size="lg" name={company.name} src={company.logo} />
        <Stack gap={0} grow>
          <Text weight="bold">{company.name}</Text>
          <Text tone="muted">{t`${sender} asks for your opinion on this resume for “${jobTitle}”.`}</Text>
          <Text size="xs" tone="faint">{t`This link works until ${date}.`}</Text>
        </Stack>
      </Row>
      <Columns>
        <Stack>
          <Card padding="lg">
            <Stack>
              <div>
                <Heading as="h1" size="xl">
                  <bdi>{fullName(resume)}</bdi>
                </Heading>
                <Text tone="muted">
                  {listOf(facts.filter((fact): fact is string => Boolean(fact)))}
                </Text>
              </div>
              <AllRecords records={resume.records} />
              {resume.coverLetter && (
                <Section title={t`Cover letter`}>
                  <Text multiline>{resume.coverLetter}</Text>
                </Section>
              )}
              {isBare && (
                <Text tone="muted">{t`This resume has no records to show. Ask ${sender} to share its file.`}</Text>
              )}
            </Stack>
          </Card>
          {file && (
            <Card
              padding="none"
              css={{ display: 'grid', maxHeight: '85dvh', gridTemplateRows: 'minmax(0, 1fr)' }}
            >
              <FileViewer file={file} source={sourceOf(guId, file)} />
            </Card>
          )}
        </Stack>
        <Opinion>
          <GuestScore guId={guId} view={view} />
          <GuestComments guId={guId} view={view} />
        </Opinion>
      </Columns>
    </Stack>
  );
}

export function GuestPage(): ReactElement {
  const { t } = useLingui();
  const { guId = '' } = useParams();
  const query = useOperation(getGuestView, { guId });
  usePageTitle(t`Resume review`);
  const isDead = [404, 410, 422].includes(query.error?.code ?? 0);
  return (
    <PublicLayout size={isDead ? 'sm' : 'lg'}>
      {isDead ? (
        <EmptyState
          titleAs="h1"
          tone="neutral"
          icon={<Link2Off />}
          title={query.error?.message}
          description={t`Ask whoever sent it for a new link.`}
        />
      ) : (
        <Loaded query={query}>{(view) => <GuestResume guId={guId} view={view} />}</Loaded>
      )}
    </PublicLayout>
  );
}
