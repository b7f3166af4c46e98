import './reference.css';
import type { ReactNode } from 'react';
import { useLocale } from '../../ui/locale/locale.tsx';
import { Link } from '../book/prose-elements.tsx';
import { REFERENCE_HOME, REFERENCE_PAGES } from './reference-pages.ts';

export default function ReferencePage(): ReactNode {
  const locale = useLocale();
  return (
    <>
      <h1>{REFERENCE_HOME.title[locale]}</h1>
      <p className="lede">{REFERENCE_HOME.description[locale]}</p>
      <ul className="reference-index" data-search-ignore="">
        {REFERENCE_PAGES.map(({ path, title, description }) => (
          <li key={path}>
            <Link href={`/${path}`}>
              <strong>{title[locale]}</strong>
              <span>{description[locale]}</span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
