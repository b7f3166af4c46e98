import { useCallback, type ReactNode } from 'react';
import { formatDuration, quote } from '../../i18n/format.ts';
import type { TraceFile } from '../../lab/state.ts';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages as compareMessages } from '../compare/messages.ts';
import {
  FRAME_FIGURES,
  formatDifference,
  formatMeasure,
  NO_VALUE,
} from '../statistics/measures.ts';
import { measureNames } from '../statistics/messages.ts';
import { LabScope } from '../statistics/scope.tsx';
import { compareTraces } from './compare-traces.ts';
import { FrameChoice } from './frame-choice.tsx';
import { messages } from './messages.ts';
import '../compare/compare.css';
import './profile.css';

const NAMES_LISTED = 12;

interface Row {
  key: string;
  title: ReactNode;
  before: string;
  after: string;
  /** Null if there is none. */
  difference: string | null;
}

function Table({ title, first, rows }: { title: string; first: string; rows: Row[] }): ReactNode {
  const m = useMessages(compareMessages);
  return (
    <section className="statistics">
      <h3>{title}</h3>
      <table aria-label={title}>
        <thead>
          <tr>
            {[first, m.pinned, m.current, m.difference].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key}>
              <th scope="row">{row.title}</th>
              <td>{row.before}</td>
              <td>{row.after}</td>
              <td className={row.difference ? 'compare-changed' : 'compare-same'}>
                {row.difference ?? m.same}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Tables({ pinned, file }: { pinned: TraceFile; file: TraceFile }): ReactNode {
  const [m, names] = [useMessages(messages), useMessages(measureNames)];
  const { measure, points } = useMessages(compareMessages);
  const frameSpan = useLabState((state) => state.frameSpan);
  const selection = useLabState((state) => state.selection);
  const ask = useCallback(
    () => compareTraces([pinned.trace, file.trace], frameSpan, selection ?? {}),
    [pinned, file, frameSpan, selection],
  );
  const { result, busy } = useJob(ask, useRevision());
  if (!result) return <p aria-busy>{m.counting}</p>;
  const figures = FRAME_FIGURES.map((id): Row => {
    const [before = null, after = null] = result.figures.map((each) => each && each[id]);
    const [was, is] = [formatMeasure(id, before), formatMeasure(id, after)];
    const difference = formatDifference(id, before, after, points);
    return { key: id, title: names[id], before: was, after: is, difference };
  });
  const changes = result.names.slice(0, NAMES_LISTED).map(({ name, before, after }): Row => {
    const [was, is] = [before, after].map((each) => (each > 0 ? formatDuration(each) : NO_VALUE));
    const size = formatDuration(Math.abs(after - before));
    const difference = was === is ? null : (after > before ? '+' : '−') + size;
    return { key: name, title: <code>{name}</code>, before: was!, after: is!, difference };
  });
  return (
    <div className="compare" aria-busy={busy}>
      {result.figures.some(Boolean) && <Table title={m.frameTime} first={measure} rows={figures} />}
      <Table
        title={result.isPerFrame ? m.selfPerFrame : m.selfChanges}
        first={m.name}
        rows={changes}
      />
    </div>
  );
}

/** Compares the trace file on screen with a pinned one. */
export function FileComparison({ file }: { file: TraceFile }): ReactNode {
  const m = useMessages(messages);
  const { unpin } = useMessages(compareMessages);
  const lab = useLab();
  const pinned = useLabState((state) => state.pinnedFile);
  const other = pinned === file ? undefined : pinned;
  const isUnlike =
    other && (other.trace.timing === 'measured') !== (file.trace.timing === 'measured');
  return (
    <>
      <p className="compare-invitation">
        {other ? m.against(quote(other.name)) : pinned ? m.openAnother : m.invitation}
      </p>
      <div className="profile-controls">
        {other && <FrameChoice />}
        {pinned !== file && (
          <Button
            variant={pinned ? 'plain' : 'primary'}
            onClick={() => lab.change({ pinnedFile: file })}
          >
            {pinned ? m.pinAgain : m.pin}
          </Button>
        )}
        {pinned && (
          <Button
            variant="quiet"
            icon="close"
            onClick={() => lab.change({ pinnedFile: undefined })}
          >
            {unpin}
          </Button>
        )}
      </div>
      {isUnlike && <Notice tone="warning">{m.unlike}</Notice>}
      {other && (
        <>
          <LabScope />
          <Tables pinned={other} file={file} />
        </>
      )}
    </>
  );
}
