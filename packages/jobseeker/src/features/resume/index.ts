export { CompletenessCard } from './completeness-card';
export { RowsEditor, rowsSchema } from './edit/rows-editor';
export { FilePicker, UnreadNotice } from './file/file-picker';
export { editPath } from './paths';
export { ResumeSheet } from './view/resume-sheet';
