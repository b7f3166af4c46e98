import type { ComponentProps, ReactNode } from 'react';
import { useSiteHref } from '../../ui/locale/locale.tsx';

interface HeadingProps {
  level?: 2 | 3;
  id: string;
  children: ReactNode;
}

/** A heading that links to itself. */
export function Heading({ level = 2, id, children }: HeadingProps): ReactNode {
  const Tag = `h${level}` as const;
  return (
    <Tag id={id}>
      <a className="heading-link" href={`#${id}`}>
        {children}
      </a>
    </Tag>
  );
}

/** An address that starts with `/` names a page of this edition, wherever the site is hosted. */
export function Link({ href = '', children, ...rest }: ComponentProps<'a'>): ReactNode {
  const siteHref = useSiteHref();
  return (
    <a href={href.startsWith('/') ? siteHref(href.slice(1)) : href} {...rest}>
      {children}
    </a>
  );
}

/** A table that scrolls sideways by itself when the column is too narrow for it. */
export function Table(props: ComponentProps<'table'>): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div className="table-scroll" tabIndex={0}>
      <table {...props} />
    </div>
  );
}
