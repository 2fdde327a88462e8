/** @jsxImportSource preact */
import { muted, Notice, stack, style, title } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { JobForm } from '../board/api';
import { useBoard } from '../board/board-context';
import { fieldGrid } from './field';
import { QuestionField } from './question-field';
import { MobileNumber, SendPanel } from './send-panel';
import { TestOffer } from './test-offer';
import { useApplication } from './use-application';

const section = style({ paddingTop: '$6', borderTop: '1px solid $border' });

// In order of urgency.
const needsAttention = ['[aria-invalid=true]', '[data-outcome]'];

interface ApplySectionProps {
  job: JobForm;
  /** The slug of the job's company. */
  company?: string;
  onOutdated: () => void;
}

export function ApplySection({ job, company, onOutdated }: ApplySectionProps): VNode {
  const { say, account } = useBoard();
  const application = useApplication(job, onOutdated);
  const { questions, draft, stage, errors, attempts, answer, submit } = application;
  const [filesInHand, setFilesInHand] = useState(0);
  const view = useRef<HTMLDivElement>(null);

  const focus = (selector: string): boolean => {
    const target = view.current?.querySelector<HTMLElement>(selector);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: 'center' });
    return !!target;
  };
  // A form that changed under the candidate may have a new field to point at.
  useLayoutEffect(() => {
    if (attempts > 0) needsAttention.some(focus);
  }, [attempts, JSON.stringify(job.form)]);

  if (stage === 'sent') {
    return (
      <div class={section} ref={view}>
        <div tabIndex={-1} data-outcome>
          <Notice
            icon="check"
            heading={say(msg`Your application has been received`)}
            text={say(msg`If needed, the company will reach you on this number:`)}
          >
            <MobileNumber mobile={application.mobile} />
          </Notice>
          {job.testId && (
            <TestOffer
              testId={job.testId}
              jobId={job.id}
              company={company}
              application={application}
            />
          )}
        </div>
      </div>
    );
  }

  return (
    <div class={section} ref={view}>
      <form
        class={stack}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (filesInHand === 0) submit();
        }}
      >
        <div>
          <h3 class={title}>{say(job.isGeneral ? msg`Apply now` : msg`Apply for this job`)}</h3>
          {!account && <p class={muted}>{say(msg`You need no account.`)}</p>}
        </div>
        <fieldset class={fieldGrid} hidden={questions.length === 0} disabled={stage === 'sending'}>
          {questions.map((question) => (
            <QuestionField
              key={question.key}
              question={question}
              path={question.key}
              value={(question.type === 'file' ? draft.files : draft.typed)[question.key]}
              errors={errors}
              onChange={(value) => answer(question, value)}
              onBusy={(isBusy) => setFilesInHand((count) => count + (isBusy ? 1 : -1))}
            />
          ))}
        </fieldset>
        <SendPanel
          application={application}
          isWaiting={filesInHand > 0}
          onEditMobile={() => focus('#mobile')}
        />
      </form>
    </div>
  );
}
