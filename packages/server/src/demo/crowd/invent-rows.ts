import type { Named } from '@jazb/core/contract/shapes';
import { fingerprintOf } from '../../modules/resumes/add-resumes';
import { derivedColumns } from '../../modules/resumes/derived-columns';
import { searchColumns } from '../../modules/search/index-resumes';
import { passagesIn } from '../../modules/search/searchable-text';
import { inventMessages } from '../history/invent-messages';
import { dayInMs, inventStory, type Story } from '../history/invent-story';
import { inventVisits } from '../history/invent-visits';
import type { Random } from '../random';
import type { DemoTeam } from '../seed-team';
import type { CrowdJob } from './crowd-jobs';
import { inventPerson } from './invent-person';

export const crowdTables = [
  'candidates',
  'resumes',
  'resume_search',
  'resume_history',
  'notes',
  'messages',
  'visits',
] as const;
export type CrowdRows = Record<(typeof crowdTables)[number], object[]>;

export interface Arrival {
  id: number;
  candidateId: number;
  /** Makes the mobile number. */
  serial: number;
  receivedAt: number;
  place: CrowdJob;
}

export interface Setting {
  team: DemoTeam;
  reasons: Named[];
  random: Random;
}

/** The story as it stood at an instant. */
function cutShort(story: Story, { steps }: CrowdJob, until: number): Story {
  const history = story.history.filter(({ at }) => at <= until);
  const moves = history.filter(({ type }) => type === 'moved');
  const isRejected = history.at(-1)?.type === 'rejected';
  return {
    ...story,
    history,
    notes: story.notes.filter(({ at }) => at <= until),
    stepId: steps[moves.length]?.id ?? story.stepId,
    endedAt: isRejected ? story.endedAt : (moves.at(-1)?.at ?? story.receivedAt),
    reasons: isRejected ? story.reasons : [],
  };
}

/** Every row that one application leaves behind, as `addResumes` and later moves would write it. */
export function inventRows(setting: Setting, arrival: Arrival): CrowdRows {
  const { team, random } = setting;
  const { id: resumeId, candidateId, serial, receivedAt, place } = arrival;
  const details = inventPerson(place.job, serial, random);
  const derived = derivedColumns(details);
  const {
    source,
    linkId = null,
    publisherId = null,
    jobBoardId = null,
  } = random.pick(place.origins);
  const isHired = random.between(1, 200) === 1;
  const isForgotten = random.between(1, 6) === 1;
  const story = cutShort(
    inventStory({ ...setting, ...place }, { id: resumeId, details, receivedAt }, isHired ? 0 : 1),
    place,
    Math.min(Date.now(), isForgotten ? receivedAt + random.between(0, 14) * dayInMs : Infinity),
  );
  const movedAt = new Date(story.endedAt);
  const isAssigned = random.between(1, 20) === 1;
  const visits = inventVisits(place.id, place.origins, 1 / 3, () => receivedAt, random);

  return {
    candidates: [{ id: candidateId, mobile: details.mobile, createdAt: new Date(receivedAt) }],
    resumes: [
      {
        id: resumeId,
        ...details,
        ...derived,
        jobId: place.id,
        stepId: story.stepId,
        candidateId,
        source,
        linkId,
        publisherId,
        jobBoardId,
        assigneeId: isAssigned ? random.pick([team.as.recruiter, team.as.hr]).member.id : null,
        fingerprint: fingerprintOf({ details, source }),
        receivedAt: new Date(receivedAt),
        movedAt,
        archivedAt: story.reasons.length > 0 ? movedAt : null,
        rejectReasons: story.reasons,
      },
    ],
    resume_search: [{ resumeId, ...searchColumns(derived.searchText, [], passagesIn(details)) }],
    resume_history: story.history.map(({ at, ...entry }) => ({
      ...entry,
      resumeId,
      at: new Date(at),
    })),
    notes: story.notes.map(({ at, ...note }) => ({ ...note, resumeId, createdAt: new Date(at) })),
    messages: inventMessages(team, story, random).slice(0, random.between(0, 2)),
    visits: visits.map((visit, index) => ({ ...visit, visitorId: `${resumeId}-${index}` })),
  };
}
