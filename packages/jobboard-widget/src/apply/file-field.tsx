/** @jsxImportSource preact */
import { formatNumber } from '@jazb/core';
import { acceptOf, imageRule } from '@jazb/core/validation';
import { Button, Icon, muted, row, style, unseen } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useBoard } from '../board/board-context';
import { Field, type FieldProps, labelled } from './field';
import { prepareFile } from './prepare-file';

const picker = style({
  position: 'relative',
  display: 'flex',
  flex: '1 1 120px',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$2',
  minHeight: 56,
  border: '1px dashed $borderControl',
  borderRadius: '$lg',
  color: '$accentText',
  fontWeight: 500,
  // The input covers the box, so that a file can be dropped on it too.
  input: { position: 'absolute', width: '100%', height: '100%', opacity: 0, cursor: 'pointer' },
  '&:focus-within': { outline: '2px solid $accentText' },
  '@hover': { '&:hover': { background: '$accentSoft' }, '& + &': { display: 'none' } },
});

const chosenFile = style({
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  marginBottom: '$2',
  paddingInline: '$3 $1',
  borderRadius: '$lg',
  background: '$subtle',
  bdi: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  span: { flex: '1 0 auto' },
});

export function FileField(props: FieldProps<'file'>): VNode {
  const { say, locale } = useBoard();
  const { question, value, onChange, onBusy } = props;
  const { rule, maxFiles } = question;
  const files = (value ?? []) as File[];
  const [preparing, setPreparing] = useState(0);
  const picks = useRef(0);
  const input = useRef<HTMLInputElement>(null);
  // Files can be removed or added while a large photo is being shrunk.
  const latest = useRef(files);
  latest.current = files;

  const add = async ({ target }: Event): Promise<void> => {
    const source = target as HTMLInputElement;
    const picked = [...(source.files ?? [])];
    source.value = '';
    if (picked.length === 0) return;
    const pick = ++picks.current;
    setPreparing((count) => count + 1);
    onBusy?.(true);
    const prepared: File[] = [];
    // One at a time: an old phone has no memory for several decoded photos.
    for (const file of picked) prepared.push(await prepareFile(file, rule));
    if (maxFiles > 1) onChange([...latest.current, ...prepared]);
    // A slow photo must not displace a file that was chosen after it.
    else if (pick === picks.current) onChange(prepared);
    setPreparing((count) => count - 1);
    onBusy?.(false);
  };

  const remove = (removed: File): void => {
    onChange(files.filter((file) => file !== removed));
    input.current?.focus();
  };

  const sizeOf = ({ size: bytes }: File): string => {
    const isLarge = bytes >= 2 ** 20;
    const size = formatNumber(isLarge ? bytes / 2 ** 20 : Math.ceil(bytes / 1024), locale);
    return say(isLarge ? msg`${size} MB` : msg`${size} KB`);
  };

  const most = formatNumber(maxFiles, locale);
  const imageHint = maxFiles > 1 ? say(msg`Up to ${most} images`) : undefined;
  const formats =
    rule === imageRule ? imageHint : say(msg`PDF, Word, Excel or a photo, up to 20 MB`);
  const isFull = files.length > 0 && maxFiles === 1;
  const hint = isFull
    ? say(msg`Only one file is sent: a new file or photo replaces this one.`)
    : formats;
  const action = isFull ? msg`Change file` : msg`Choose a file`;

  return (
    <Field of={props} hint={hint} isWide>
      <div aria-live="polite">
        {files.map((file, index) => (
          <div key={index} class={chosenFile}>
            <Icon name="file" />
            <bdi>{file.name}</bdi>
            <span class={muted}>{sizeOf(file)}</span>
            <Button look="plain" icon="close" onClick={() => remove(file)}>
              <i class={unseen}>
                {say(msg`Remove`)} {file.name}
              </i>
            </Button>
          </div>
        ))}
      </div>
      <div class={row}>
        <div class={picker}>
          <Icon name="upload" />
          {say(preparing > 0 ? msg`Preparing…` : action)}
          <input
            {...labelled(props)}
            ref={input}
            type="file"
            title=""
            accept={`${acceptOf(rule)},image/*`}
            multiple={maxFiles > 1}
            onChange={add}
          />
        </div>
        <label class={picker}>
          <Icon name="camera" />
          {say(msg`Use the camera`)}
          <input type="file" accept="image/*" capture="environment" onChange={add} />
        </label>
      </div>
    </Field>
  );
}
