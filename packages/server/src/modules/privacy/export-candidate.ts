import { Readable } from 'node:stream';
import * as api from '@jazb/core/contract/privacy';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { ZipFile } from 'yazl';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../platform/http/route';
import { forbidden } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { followSessionLink, signSessionLink } from '../auth/session-links';
import { listChecks } from '../checks/checks';
import { type FileRecord, fileColumns, files } from '../files/tables';
import { listResumeInterviews } from '../interviews/list-interviews';
import { fullName } from '../members/full-name';
import { messages } from '../messages/tables';
import { listNotes } from '../notes/notes';
import { listOffers } from '../offers/offers';
import { findCandidateResumes } from '../resumes/find-candidate';
import { getResume } from '../resumes/get-resume';
import type { ResumeRecord } from '../resumes/tables';
import { listScores } from '../scores/scores';
import { listSittings } from '../sittings/read-sittings';
import { listTasks } from '../tasks/list-tasks';
import { presentExport } from './present-export';

const purpose = 'candidate-export';

function findToExport(scope: MemberScope, id: number): Promise<[ResumeRecord, ...ResumeRecord[]]> {
  if (!can(scope.member, 'resumes.viewSensitive')) {
    throw forbidden(msg`Exporting a candidate takes the right to see sensitive details`);
  }
  return findCandidateResumes(scope, id, 'canViewResumes');
}

/** Read as the screens read it, so an export shows nothing that its maker could not open. */
async function gather(
  scope: MemberScope,
  id: number,
): Promise<{ data: object; files: FileRecord[] }> {
  const { db } = scope;
  const resume = await getResume(scope, { id });
  const everyTask = { resumeId: id, assigneeId: null, creatorId: null, type: null, isDone: null };
  const data = presentExport({
    ...resume,
    notes: (await listNotes(scope, { id })).data,
    scoringCards: (await listScores(scope, { id })).data.filter(({ scores }) => scores.length > 0),
    checklists: (await listChecks(scope, { id })).data,
    tasks: (await listTasks(scope, { ...everyTask, perPage: 10_000, cursor: null })).data,
    interviews: (await listResumeInterviews(scope, { id })).data,
    offers: resume.permissions.canOffer ? (await listOffers(scope, { id })).data : [],
    tests: (await listSittings(scope, { id })).data,
    messages: await db
      .select()
      .from(messages)
      .where(eq(messages.resumeId, id))
      .orderBy(messages.id),
  });
  return { data, files: await db.select(fileColumns).from(files).where(eq(files.resumeId, id)) };
}

export async function getCandidateExportLink(
  context: RequestContext<Member>,
  { id }: { id: number },
): Promise<{ url: string }> {
  await asMember(context, (scope) => findToExport(scope, id));
  return { url: `${api.readCandidateExport.path}?token=${signSessionLink(context, purpose, id)}` };
}

export async function readCandidateExport(
  request: RequestContext,
  { token }: { token: string },
): Promise<FileReply> {
  const link = { purpose, token, access: api.getCandidateExportLink.access };
  const { id, context } = await followSessionLink(request, link);
  const { name, gathered } = await asMember(context, async (scope) => {
    const resumes = await findToExport(scope, id);
    const all = [];
    for (const resume of resumes) all.push(await gather(scope, resume.id));
    await audit(scope, 'candidateExported', {
      name: fullName(resumes[0]),
      resumeId: resumes[0].id,
    });
    return { name: fullName(resumes[0]), gathered: all };
  });

  const zip = new ZipFile();
  const content = zip.outputStream as Readable;
  zip.on('error', (error: Error) => content.destroy(error));
  const json = JSON.stringify(
    { exportedAt: new Date(), resumes: gathered.map(({ data }) => data) },
    null,
    2,
  );
  zip.addBuffer(Buffer.from(json), 'data.json');
  for (const file of gathered.flatMap((each) => each.files)) {
    async function* bytes(): AsyncIterable<Buffer> {
      yield* await context.storage.read(file.storageKey);
    }
    const stream = Readable.from(bytes(), { objectMode: false }).on('error', (error) =>
      content.destroy(error),
    );
    zip.addReadStream(stream, `files/${file.id} ${file.name}`, { compress: false });
  }
  zip.end();
  return {
    content,
    name: `${name.replace(/[\\/\p{Cc}]/gu, ' ')}.zip`,
    type: 'application/zip',
    isDownload: true,
  };
}
