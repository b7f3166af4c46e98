import type { ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { TimeRange } from '../../timeline/time-range.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import { messages } from './messages.ts';
import './statistics.css';

interface ScopeProps {
  selection: TimeRange | null;
  complete: boolean;
  onSelectView: () => void;
  onClear: () => void;
  children?: ReactNode;
}

/** Says what the numbers below it cover, and changes that without a pointer. */
function Scope({ selection, complete, onSelectView, onClear, children }: ScopeProps): ReactNode {
  const m = useMessages(messages);
  const moment = (time: number): string => `${formatFixed(time, 3)} s`;
  return (
    <div className="statistics-scope">
      <p>
        <b>
          {selection
            ? m.selection(moment(selection.from), moment(selection.to))
            : complete
              ? m.wholeRun
              : m.soFar}
        </b>{' '}
        {!selection && (
          <>
            <span className="statistics-note statistics-for-mouse">{m.selectHint}</span>
            <span className="statistics-note statistics-for-touch">{m.touchHint}</span>
          </>
        )}
      </p>
      {children}
      <Button onClick={selection ? onClear : onSelectView}>
        {selection ? m.clearSelection : m.selectView}
      </Button>
    </div>
  );
}

export function LabScope({ children }: { children?: ReactNode }): ReactNode {
  const lab = useLab();
  return (
    <Scope
      selection={useLabState((state) => state.selection)}
      complete={useLabState((state) => state.run.trace.complete)}
      onSelectView={() => lab.select(lab.state.view)}
      onClear={() => lab.select(null)}
    >
      {children}
    </Scope>
  );
}
