import { useId, type ReactNode } from 'react';
import type { Finding, FindingRange, Section } from './report/finding.ts';
import { formatFps, reportMessages } from './report/messages.ts';
import type { CaptureReport } from './report/report.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { formatDuration } from '../../i18n/format.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { FrameTimeChart } from './frame-time-chart.tsx';
import { messages } from './messages.ts';
import './capture.css';

interface CaptureReportViewProps {
  frameTimesMs: Float64Array;
  report: CaptureReport;
  warnings: Localized[];
  onShow: (range: FindingRange) => void;
  onSelectFrame?: (frame: number) => void;
  /** The controls that the findings depend on. */
  children?: ReactNode;
}

function FindingItem(props: {
  finding: Finding;
  onShow: (range: FindingRange) => void;
}): ReactNode {
  const { kind, title, text, range, chapter } = props.finding;
  const m = useMessages(messages);
  const locale = useLocale();
  const href = useSiteHref();
  const titleId = useId();
  return (
    <li data-kind={kind}>
      <strong id={titleId}>{title[locale]}</strong>
      <p>{text[locale]}</p>
      <div className="capture-links" hidden={!range && !chapter}>
        {range && (
          <button type="button" aria-describedby={titleId} onClick={() => props.onShow(range)}>
            {m.show}
          </button>
        )}
        {chapter && (
          <a href={href(`book/${chapter}/`)} aria-describedby={titleId}>
            {m.readWhy}
          </a>
        )}
      </div>
    </li>
  );
}

export function CaptureReportView(props: CaptureReportViewProps): ReactNode {
  const { summary, figures, findings, unknowns } = props.report;
  const m = useMessages(messages);
  const { sections, figures: labels } = useMessages(reportMessages);
  const locale = useLocale();
  const facts = [
    [labels.fps, formatFps(figures.fps)],
    [labels.low1Fps, formatFps(figures.low1Fps)],
    [labels.low01Fps, formatFps(figures.low01Fps)],
    [m.frames(summary.frames), formatDuration(summary.wallTime)],
  ];

  function part(section: Section): ReactNode {
    const own = findings.filter((finding) => finding.section === section);
    if (own.length === 0) return null;
    return (
      <div className="capture-section" data-section={section}>
        {section !== 'lead' && <h4>{sections[section]}</h4>}
        <ul className="capture-findings">
          {own.map((finding) => (
            <FindingItem key={finding.kind} finding={finding} onShow={props.onShow} />
          ))}
        </ul>
      </div>
    );
  }

  return (
    <div className="capture-report">
      {props.warnings.map((warning, index) => (
        <Notice key={index} tone="warning">
          {warning[locale]}
        </Notice>
      ))}
      {part('lead')}
      {part('advice')}
      <dl className="capture-facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <FrameTimeChart
        frameTimesMs={props.frameTimesMs}
        tickrate={summary.tickrate}
        onSelectFrame={props.onSelectFrame}
      />
      {props.children}
      {part('measured')}
      {part('model')}
      <div className="capture-section">
        <h4>{sections.unknowns}</h4>
        {unknowns.map((unknown) => (
          <p key={unknown.en} className="capture-aside">
            {unknown[locale]}
          </p>
        ))}
      </div>
    </div>
  );
}
