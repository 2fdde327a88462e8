import * as api from '@jazb/core/contract/notes';
import { memberRoute, type Route } from '../../platform/http/route';
import { interviewersOf } from '../interviews/interviewers';
import { readersOf } from '../jobs/job-readers';
import { findResume } from '../resumes/find-resume';
import { addNote, deleteNote, listNotes, updateNote } from './notes';

export const routes: Route[] = [
  memberRoute(api.listNotes, listNotes),
  memberRoute(api.listResumeReaders, async (scope, { id }) => {
    const { job } = await findResume(scope, id);
    const data = await readersOf(scope, job);
    const interviewers = await interviewersOf(scope, id);
    return {
      data,
      interviewers: interviewers.filter((one) => !data.some((each) => each.id === one.id)),
    };
  }),
  memberRoute(api.addNote, addNote),
  memberRoute(api.updateNote, updateNote),
  memberRoute(api.deleteNote, deleteNote),
];
