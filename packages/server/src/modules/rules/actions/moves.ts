// The actions that take a resume out of its step.
import type { RuleFault } from '@jazb/core/domain';
import { mayDecideIn } from '../../pipeline/pipeline-steps';
import { relocateResumes } from '../../pipeline/relocate-resumes';
import { rejectReasons } from '../../reject-reasons/tables';
import { type Action, deletionAmong, remaining, type Setting } from './action';
import { patternFault } from './outgoing';

/** Asked again at every run, since a step can be given approvers after its rules. */
function approverFault(setting?: Setting): RuleFault | null {
  return setting && !mayDecideIn(setting.step, { id: setting.authorId }) ? 'approversOnly' : null;
}

export const move: Action<'move'> = {
  async faultOf(_scope, { stepId }, setting) {
    if (!setting) return null;
    if (!setting.job.steps.some(({ id }) => id === stepId)) return 'noStep';
    return stepId === setting.step.id ? 'sameStep' : approverFault(setting);
  },
  async perform(scope, { stepId }, { resume, job, step: from }) {
    const to = job.steps.find(({ id }) => id === stepId);
    if (!to) return 'noStep';
    await relocateResumes(scope, [resume.id], { from, to });
    return null;
  },
};

export const reject: Action<'reject'> = {
  rights: ({ patternId }) => (patternId ? ['messages.send'] : []),
  async faultOf(scope, { reasonIds, patternId }, setting) {
    const deletion = await deletionAmong(scope, rejectReasons, reasonIds);
    if (deletion === 'deleted') return deletion;
    const lacksMessage = patternId && (await patternFault(scope, patternId));
    return approverFault(setting) ?? (lacksMessage ? 'partlyDeleted' : deletion);
  },
  async perform(scope, { reasonIds, patternId }, { resume, step: from }) {
    const reasons = await remaining(scope, rejectReasons, reasonIds);
    const hasMessage = patternId && !(await patternFault(scope, patternId));
    const rejection = {
      reasons: reasons.map(({ id, name }) => ({ id, name })),
      description: null,
      ...(hasMessage && { answer: { patternId, delayMinutes: 0 } }),
    };
    await relocateResumes(scope, [resume.id], { from, to: 'archive', rejection });
    return null;
  },
};
