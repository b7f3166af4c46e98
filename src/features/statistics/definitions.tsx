import type { ReactNode } from 'react';
import { MAX_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import { formatDuration } from '../../i18n/format.ts';
import { HITCH } from '../loop/landmarks.ts';
import { Disclosure } from '../../ui/controls/disclosure.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { measureHelp, measureNames, messages } from './messages.ts';
import './statistics.css';

const DEFINED = [
  'lowFps',
  'hitches',
  'uneven',
  'inputDelay',
  'lostTime',
  'screenDelay',
  'animationError',
] as const;

export function Definitions(): ReactNode {
  const [m, names, help] = [
    useMessages(messages),
    useMessages(measureNames),
    useMessages(measureHelp),
  ];
  const hitches = help.hitches(
    formatDuration(HITCH.shortestSeconds),
    HITCH.medians,
    formatDuration(MAX_FRAME_SECONDS),
  );
  return (
    <Disclosure summary={m.definitions}>
      <dl className="statistics-definitions">
        {DEFINED.map((id) => (
          <div key={id}>
            <dt>{names[id]}</dt>
            <dd>{id === 'hitches' ? hitches : help[id]}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}
