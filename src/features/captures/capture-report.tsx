import { useId, type ReactNode } from 'react';
import type { Finding, FindingRange } from './report/finding.ts';
import type { CaptureReport } from './report/report.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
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
      <div className="capture-links">
        {range && (
          <button type="button" aria-describedby={titleId} onClick={() => props.onShow(range)}>
            {m.show}
          </button>
        )}
        <a href={href(`book/${chapter}/`)} aria-describedby={titleId}>
          {m.readWhy}
        </a>
      </div>
    </li>
  );
}

export function CaptureReportView(props: CaptureReportViewProps): ReactNode {
  const { summary, findings, caveat } = props.report;
  const m = useMessages(messages);
  const locale = useLocale();
  const facts = [
    [m.frames, formatNumber(summary.frames)],
    [m.length, formatDuration(summary.wallTime)],
    [m.average, `${formatNumber(summary.fps)} fps`],
    [m.replayedAt, m.tickrate(summary.tickrate)],
  ];
  return (
    <div className="capture-report">
      {props.warnings.map((warning, index) => (
        <Notice key={index} tone="warning">
          {warning[locale]}
        </Notice>
      ))}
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
      <ul className="capture-findings">
        {findings.map((finding) => (
          <FindingItem key={finding.kind} finding={finding} onShow={props.onShow} />
        ))}
      </ul>
      <p className="capture-aside">{caveat[locale]}</p>
    </div>
  );
}
