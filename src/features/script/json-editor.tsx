import { useMemo, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { writeScenario } from '../../formats/scenario/compact.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CodeArea } from '../../ui/controls/code-area.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useKeptText } from '../../lab/use-lab.ts';
import { scriptMessages } from './messages.ts';
import './script-editor.css';

const MAX_FRAMES_SHOWN = 200;

interface JsonEditorProps {
  scenario: Scenario;
  /** Gets the text and any frame times left out of it. False keeps the text, to be mended. */
  onApply: (text: string, frameTimes: number[] | undefined) => boolean;
}

export function JsonEditor({ scenario, onApply }: JsonEditorProps): ReactNode {
  const m = useMessages(scriptMessages);
  const [draft, setDraft] = useKeptText('json-draft');
  /** The text that the draft was begun from. */
  const [base, setBase] = useKeptText('json-base');
  const leftOut =
    (scenario.frameTimes?.length ?? 0) > MAX_FRAMES_SHOWN ? scenario.frameTimes : undefined;
  const text = useMemo(
    () => writeScenario(leftOut ? { ...scenario, frameTimes: undefined } : scenario),
    [scenario, leftOut],
  );
  const isOutdated = draft !== undefined && base !== text;

  function type(typed: string): void {
    if (draft === undefined) setBase(text);
    setDraft(typed === text ? undefined : typed);
  }

  function apply(): void {
    if (draft !== undefined && onApply(draft, leftOut)) setDraft(undefined);
  }

  return (
    <div className="script-editor">
      <CodeArea
        label={m.json}
        rows={12}
        value={draft ?? text}
        data-settled={draft === undefined ? '' : undefined}
        onChange={type}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !isOutdated) apply();
        }}
      />
      {leftOut && <p>{m.framesLeftOut(formatNumber(leftOut.length))}</p>}
      {isOutdated && (
        <Notice tone="warning">
          {m.outdated}
          <div className="notice-actions">
            <Button onClick={apply}>{m.applyAnyway}</Button>
          </div>
        </Notice>
      )}
      <div className="script-actions">
        <Button variant="primary" disabled={draft === undefined || isOutdated} onClick={apply}>
          {m.apply}
        </Button>
        <Button variant="quiet" disabled={draft === undefined} onClick={() => setDraft(undefined)}>
          {m.revert}
        </Button>
      </div>
    </div>
  );
}
