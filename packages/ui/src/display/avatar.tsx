import { type ReactElement, useState } from 'react';
import { textDirection } from '../text/text-direction';
import { softTones } from '../theme/mixins';
import { styled } from '../theme/stitches';

const Root = styled('span', {
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  justifyContent: 'center',
  overflow: 'hidden',
  borderRadius: '$full',
  fontWeight: '$medium',
  lineHeight: 1,
  userSelect: 'none',
  '& img': { width: '100%', height: '100%', objectFit: 'cover' },
  variants: {
    tone: softTones,
    size: {
      sm: { width: 24, height: 24, fontSize: 11 },
      md: { width: 32, height: 32, fontSize: '$xs' },
      lg: { width: 48, height: 48, fontSize: '$lg' },
      xl: { width: 72, height: 72, fontSize: '$xxl' },
    },
    // A transparent logo is nearly always drawn for white paper, whatever the theme.
    square: {
      true: { borderRadius: '22%', '& img': { objectFit: 'contain', background: '#fff' } },
    },
  },
});

const tones = ['accent', 'info', 'warning', 'success', 'danger'] as const;

export interface AvatarProps {
  name: string;
  src?: string | null;
  size?: 'sm' | 'md' | 'lg' | 'xl';
  /** For a company's logo. */
  square?: boolean;
}

/** Most Persian companies' names begin with one of these, which tells none of them apart. */
const kindOfCompany = /^(شرکت|گروه|م[ؤو]سسه)\s+/;

function initialsOf(name: string, count: number): string {
  const [first = '', ...others] = name.match(/\p{L}[\p{L}\u200c]*/gu) ?? [];
  // Persian names are not shortened to initials, and two letters read as a broken word.
  const words = [first, ...others.slice(-1)].slice(0, textDirection(name) === 'rtl' ? 1 : count);
  return words.map((word) => [...word][0]?.toUpperCase()).join('');
}

export function Avatar({ name, src, size = 'md', square }: AvatarProps): ReactElement {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const hash = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <Root
      role="img"
      aria-label={name}
      size={size}
      square={square}
      tone={tones[hash % tones.length]}
    >
      {src && src !== brokenSrc ? (
        <img src={src} alt="" loading="lazy" onError={() => setBrokenSrc(src)} />
      ) : (
        <span aria-hidden>
          {initialsOf(name.replace(kindOfCompany, ''), size === 'sm' || square ? 1 : 2)}
        </span>
      )}
    </Root>
  );
}
