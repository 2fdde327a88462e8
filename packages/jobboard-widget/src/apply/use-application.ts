import { parseMobile } from '@jazb/core';
import { checkAnswers, type Question, questionsOf } from '@jazb/core/application';
import type { ApiError } from '@jazb/core/client';
import { useState } from 'preact/hooks';
import { api, type JobForm } from '../board/api';
import { type Draft, useBoard } from '../board/board-context';
import { useDraft } from './use-draft';

export type Stage = 'filling' | 'confirming' | 'sending' | 'sent' | 'closed';

export interface Application {
  questions: Question[];
  draft: Draft;
  /** The typed number in its clean form. */
  mobile: string | null;
  stage: Stage;
  /** From 0 to 1. */
  progress: number;
  /** Keyed by question, or as `education.0.field`. */
  errors: Record<string, string>;
  /** Why the last attempt failed, when no field says so. */
  failure?: string;
  /** Grows each time that a submit ends with something to look at. */
  attempts: number;
  answer: (question: Question, value: unknown) => void;
  submit: () => Promise<void>;
}

const questionKeyOf = (path: string): string => path.replace(/\..*/, '');

export function useApplication(job: JobForm, onOutdated: () => void): Application {
  const { call, emit, i18n, options, account } = useBoard();
  const { draft, change, discard } = useDraft(job.id);
  const [stage, setStage] = useState<Stage>('filling');
  const [progress, setProgress] = useState(0);
  const [attempts, setAttempts] = useState(0);
  const [refused, setRefused] = useState<Record<string, string>>({});
  const [failure, setFailure] = useState<string>();

  const questions = questionsOf(job.form, draft.typed);
  const isAsked = (path: string): boolean =>
    questions.some(({ key }) => key === questionKeyOf(path));
  const problems = Object.entries(checkAnswers(questions, draft.typed, draft.files).problems);
  // Nobody is scolded while first typing, but a wrong file is worth knowing of at once.
  const shown = problems.filter(([key]) => attempts > 0 || draft.files[key]?.length);
  const errors = Object.fromEntries(shown.map(([key, problem]) => [key, problem.describe(i18n)]));

  const answer = ({ key, type }: Question, value: unknown): void => {
    change(type === 'file' ? 'files' : 'typed', key, value);
    setRefused((all) =>
      Object.fromEntries(Object.entries(all).filter(([path]) => questionKeyOf(path) !== key)),
    );
    if (key === 'mobile') setStage((now) => (now === 'confirming' ? 'filling' : now));
  };

  const send = async (): Promise<void> => {
    const asked = <Value>(all: Record<string, Value>): Record<string, Value> =>
      Object.fromEntries(Object.entries(all).filter(([key]) => isAsked(key)));
    setProgress(0);
    setStage('sending');
    try {
      // As typed: the server runs the same checks, and would turn tomans into rials twice.
      const answers = asked(draft.typed);
      const upload = { files: asked(draft.files), onProgress: setProgress };
      const { link, publisher } = options;
      await (account
        ? account.send(answers, upload)
        : call(api.applyToJob, { ...answers, id: job.id, link, publisher }, upload));
      discard();
      setStage('sent');
      emit('jazb:applied', { jobId: job.id });
    } catch (thrown) {
      const { code, message, errors: byField = {} } = thrown as ApiError;
      const paths = Object.keys(byField);
      setRefused(byField);
      setFailure(paths.some(isAsked) ? undefined : message);
      setStage(code === 410 ? 'closed' : 'confirming');
      // The employer may have changed the form since it was loaded.
      if (paths.length > 0) onOutdated();
      emit('jazb:error', { code, jobId: job.id });
    }
  };

  const submit = async (): Promise<void> => {
    if (stage === 'sending' || stage === 'closed') return;
    setFailure(undefined);
    setRefused({});
    const isNumberKnown = account || stage !== 'filling';
    if (problems.length === 0) await (isNumberKnown ? send() : setStage('confirming'));
    setAttempts((count) => count + 1);
  };

  return {
    questions,
    draft,
    mobile: parseMobile(String((account ?? draft.typed).mobile)),
    stage,
    progress,
    errors: { ...refused, ...errors },
    failure,
    attempts,
    answer,
    submit,
  };
}
