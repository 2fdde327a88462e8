/** @jsxImportSource preact */
import { mountShadow, WidgetContext } from '@jazb/ui/embed';
import { render } from 'preact';
import type { ApplyFormOptions } from '../apply-form-options';
import { type Board, createBoard } from '../board/board-context';
import { ApplySection } from './apply-section';
import { alone, withKnownFields } from './lone-form';

// A change of theme or language mounts the form anew, and storage holds no files.
const draftsByApplicant = new Map<string, Board['drafts']>();

export function renderApplyForm(element: Element, options: ApplyFormOptions): () => void {
  const { job, account, company, onOutdated = () => undefined, ...appearance } = options;
  const created = createBoard(element, { ...appearance, company });
  const { host, locale } = created;
  const applicant = `${host} ${account?.mobile}`;
  const drafts = draftsByApplicant.get(applicant) ?? created.drafts;
  draftsByApplicant.set(applicant, drafts);
  const board: Board = { ...created, account, drafts };

  const { root, remove } = mountShadow(element, { ...appearance, host, locale });
  render(
    <WidgetContext.Provider value={board}>
      <div class={alone}>
        <ApplySection
          job={{ ...job, form: withKnownFields(job.form) }}
          company={company}
          onOutdated={onOutdated}
        />
      </div>
    </WidgetContext.Provider>,
    root,
  );
  return () => {
    render(null, root);
    remove();
  };
}
