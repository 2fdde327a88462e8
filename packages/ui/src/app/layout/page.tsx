import { type Context, createContext, type ReactElement, type ReactNode, use } from 'react';
import { Link } from 'react-router';
import { TextLink } from '../../actions/text-link';
import { PageHeader, type PageHeaderProps } from '../../layout/page-header';
import { Stack } from '../../layout/stack';
import { ArrowBack } from '../../text/directional-icons';
import { styled } from '../../theme/stitches';
import { usePageTitle } from './use-page-title';

const Root = styled(Stack, {
  gap: '$5',
  width: '100%',
  marginInline: 'auto',
  padding: '$4 $4 $12',
  '@md': { padding: '$6 $8 $16' },
  variants: {
    layout: {
      normal: { maxWidth: 1240 },
      narrow: { maxWidth: 860 },
      full: {
        gap: '$3',
        height: 'calc(100dvh - var(--top-bar-height, 0px))',
        paddingBlockEnd: '$3',
        '@md': { padding: '$4 $6' },
      },
    },
  },
});

/** What the app has to say under the heading of the page that is open. */
export const PageNotice: Context<ReactNode> = createContext<ReactNode>(null);

export interface PageProps extends Omit<PageHeaderProps, 'title' | 'back'> {
  title: string;
  /** The parent page. */
  back?: { to: string; label: string };
  /** `full` fills the window exactly: give the part that scrolls `flex: 1` and `minHeight: 0`. */
  layout?: 'normal' | 'narrow' | 'full';
  children?: ReactNode;
}

export function Page({ layout = 'normal', back, children, ...header }: PageProps): ReactElement {
  usePageTitle(header.title);
  const backLink = back && (
    <TextLink asChild tone="muted" css={{ '@media print': { display: 'none' } }}>
      <Link to={back.to}>
        <ArrowBack size={14} /> {back.label}
      </Link>
    </TextLink>
  );
  return (
    <Root layout={layout}>
      <PageHeader back={backLink} {...header} />
      {use(PageNotice)}
      {children}
    </Root>
  );
}
