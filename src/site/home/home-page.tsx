import './home.css';
import type { ReactNode } from 'react';
import { SLOWDOWN, loop } from '../../../content/home/figures.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { ChapterList } from '../book/chapter-list.tsx';
import { FigureStates } from '../book/figure/figure-state.tsx';
import { Figure } from '../book/figure/figure.tsx';
import { CHAPTERS, chapterPath } from '../../../content/chapters.ts';
import { labLink } from '../lab/sharing/link.ts';
import { messages } from './messages.ts';

const FIRST_FRAMES = { from: 0, to: 0.05 };

export default function HomePage(): ReactNode {
  const m = useMessages(messages);
  const href = useSiteHref();
  const playPage = labLink({}, { ...FIRST_FRAMES, panel: 'play' }) ?? 'lab/';
  const ways = [
    { page: playPage, title: m.play, text: m.playText },
    { page: 'lab/', title: m.lab, text: m.labText },
    {
      page: labLink({}, { ...FIRST_FRAMES, panel: 'capture' }) ?? 'lab/',
      title: m.captures,
      text: m.capturesText,
    },
    { page: 'reference/questions/', title: m.questions, text: m.questionsText },
  ];
  return (
    <div className="home">
      <div className="home-hero">
        <div className="home-pitch">
          <p className="eyebrow">{m.eyebrow}</p>
          <h1>{m.title}</h1>
          <p className="home-lede">{m.lede}</p>
          <p className="home-actions">
            <a className="button button-primary" href={href(chapterPath(CHAPTERS[0]!))}>
              {m.startReading}
              <Icon name="next" />
            </a>
            <a className="button button-plain" href={href(playPage)}>
              <Icon name="play" />
              {m.startPlaying}
            </a>
            <a className="button button-plain" href={href('lab/')}>
              {m.openLab}
            </a>
          </p>
        </div>
        <FigureStates>
          <Figure of={loop}>{m.caption(SLOWDOWN)}</Figure>
        </FigureStates>
      </div>
      <section>
        <h2>{m.book}</h2>
        <p className="home-lede">{m.bookText}</p>
        <ChapterList headingLevel={3} />
      </section>
      <section>
        <h2>{m.ways}</h2>
        <div className="home-ways">
          {ways.map(({ page, title, text }) => (
            <a key={page} href={href(page)}>
              <h3>{title}</h3>
              <p>{text}</p>
            </a>
          ))}
        </div>
      </section>
    </div>
  );
}
