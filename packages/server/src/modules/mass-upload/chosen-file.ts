import { type FileRule, notSelected } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { invalid } from '../../platform/refusal';
import { checkUpload, type Upload } from '../../platform/storage/uploads';

/** The request's one file, or a refusal that says what is wrong with it. */
export function chosenFile([upload]: Upload[], rule: FileRule): Upload {
  if (!upload) throw invalid({ file: notSelected(msg`File`) });
  const problem = checkUpload(upload, rule);
  if (problem) throw invalid({ file: problem });
  return { ...upload, field: 'file' };
}
