import { builtInTest } from '@jazb/core/domain';
import { messagePatterns } from '../../message-patterns/tables';
import { invitationWording } from '../../sittings/invitations';
import { attachTest, havingItOpen } from '../../sittings/send-test';
import { findTest, isOutsidePlan } from '../../tests/find-test';
import { customTests } from '../../tests/tables';
import { type Action, deletionAmong, remaining } from './action';

export const test: Action<'test'> = {
  rights: () => ['tests.send'],
  async faultOf(scope, { testId, patternId }) {
    if (!builtInTest(testId) && (await deletionAmong(scope, customTests, [testId])))
      return 'deleted';
    if (await isOutsidePlan(scope, testId)) return 'notInPlan';
    if (!patternId) return null;
    const [pattern] = await remaining(scope, messagePatterns, [patternId]);
    if (!pattern) return 'deleted';
    return pattern.type === 'test' ? null : 'notTestPattern';
  },
  async perform(scope, { testId, days, patternId }, { resume }) {
    if ((await havingItOpen(scope, [resume.id], testId)).size > 0) return 'testIsOpen';
    const wording = await invitationWording(scope, { patternId, channel: 'sms' });
    await attachTest(scope, [resume.id], { test: await findTest(scope, testId), days, wording });
    return wording?.channel === 'email' && !resume.email ? 'noAddress' : null;
  },
};
