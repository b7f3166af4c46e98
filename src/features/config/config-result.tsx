import type { ReactNode } from 'react';
import type { AppliedSetting } from '../../formats/config/apply-config.ts';
import type { IgnoredStatement } from '../../formats/config/config.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Disclosure } from '../../ui/controls/disclosure.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import './config.css';
import { CONSOLE_CHAPTERS } from '../book-links/chapters.ts';

/** Several times a long autoexec.cfg, and still quick to draw. */
const MAX_LISTED = 1000;

interface ConfigResultProps {
  applied: AppliedSetting[];
  ignored: IgnoredStatement[];
  notes: Localized[];
}

function IgnoredList({ statements }: { statements: IgnoredStatement[] }): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  return (
    <ul className="config-ignored">
      {statements.slice(0, MAX_LISTED).map(({ file, line, text, reason }, index) => (
        <li key={index}>
          <span data-file={file && ''}>{m.line(line, file)}</span>
          <div>
            <code>{text}</code> {reason?.[locale]}
          </div>
        </li>
      ))}
      {statements.length > MAX_LISTED && <li>{m.more(statements.length - MAX_LISTED)}</li>}
    </ul>
  );
}

function SettingRow({ name, asked, effective, reason }: AppliedSetting): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const href = useSiteHref();
  const chapter = name === 'tickrate' ? 'slicing-time' : CONSOLE_CHAPTERS[name];
  return (
    <tr data-changed={reason ? '' : undefined}>
      <th scope="row">
        <a href={href(`book/${chapter}/`)}>{name}</a>
      </th>
      <td>{formatNumber(asked, 4)}</td>
      <td>{formatNumber(effective, reason ? 2 : 4)}</td>
      <td>{reason?.[locale] ?? m.asAsked}</td>
    </tr>
  );
}

export function ConfigResult({ applied, ignored, notes }: ConfigResultProps): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const explained = ignored.filter(({ reason }) => reason);
  const unrelated = ignored.filter(({ reason }) => !reason);
  return (
    <div className="config-result">
      {notes.map((note) => (
        <Notice key={note.en}>{note[locale]}</Notice>
      ))}
      {applied.length === 0 ? (
        <p>{m.nothingApplies}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {[m.setting, m.asked, m.effective, m.why].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {applied.map((setting) => (
              <SettingRow key={setting.name} {...setting} />
            ))}
          </tbody>
        </table>
      )}
      {explained.length > 0 && (
        <div>
          <strong>{m.notApplied}</strong>
          <IgnoredList statements={explained} />
        </div>
      )}
      {unrelated.length > 0 && (
        <Disclosure summary={m.unrelated(unrelated.length)}>
          <IgnoredList statements={unrelated} />
        </Disclosure>
      )}
    </div>
  );
}
