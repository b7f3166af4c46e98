import type { ReactNode } from 'react';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import type { Comparison } from './report/figures.ts';
import { reportMessages } from './report/messages.ts';
import './capture.css';

export function CaptureComparison({ verdict, rows, notes }: Comparison): ReactNode {
  const m = useMessages(reportMessages);
  const locale = useLocale();
  return (
    <div className="capture-comparison">
      <table>
        <caption>{verdict[locale]}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{m.figure}</span>
            </th>
            <th scope="col">{m.before}</th>
            <th scope="col">{m.after}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, before, after, change }) => (
            <tr key={label.en}>
              <th scope="row">{label[locale]}</th>
              <td>{before[locale]}</td>
              <td data-change={change}>
                {change && <small>{m.change[change]}</small>} <span>{after[locale]}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="capture-aside">{notes.map((note) => note[locale]).join(m.betweenSentences)}</p>
    </div>
  );
}
