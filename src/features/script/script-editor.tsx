import { useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Button, IconButton } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { CueRow, type Cue } from './cue-row.tsx';
import { scriptMessages } from './messages.ts';
import './script-editor.css';

const ROWS_PER_PAGE = 12;

/** What a new entry of each kind starts as. */
const NEW_CUES = {
  command: { command: 'changelevel depot' },
  hitch: { type: 'hitch', ms: 250 },
  focus: { type: 'focus', on: false },
  hostError: { type: 'hostError' },
  console: { type: 'console', on: true },
  video: { type: 'video', on: true },
  dllState: { type: 'dllState', state: 'paused' },
  demo: { type: 'demo', action: 'start' },
  players: { type: 'players', count: 0 },
  workshopMap: { type: 'workshopMap', map: 'depot', downloadMs: 1000 },
} satisfies Record<string, Cue>;

type Cues = Pick<Scenario, 'script' | 'events'>;

interface ScriptEditorProps extends Cues {
  /** When a new entry happens, asked at the moment it is added. */
  now: () => number;
  onChange: (cues: Cues) => void;
  onShow: (cue: Cue) => void;
}

/** A scenario's commands, then its events, as rows to edit. */
export function ScriptEditor({
  script,
  events,
  now,
  onChange,
  onShow,
}: ScriptEditorProps): ReactNode {
  const m = useMessages(scriptMessages);
  const [kind, setKind] = useState<keyof typeof NEW_CUES>('command');
  const [page, setPage] = useState(0);
  const cues: Cue[] = [...script, ...events];
  const lastPage = Math.max(0, Math.ceil(cues.length / ROWS_PER_PAGE) - 1);
  const shownPage = Math.min(page, lastPage);
  const first = shownPage * ROWS_PER_PAGE;
  const shown = cues.slice(first, first + ROWS_PER_PAGE);

  function replaceAll(all: Cue[]): void {
    onChange({
      script: all.filter((cue) => 'command' in cue),
      events: all.filter((cue) => 'type' in cue),
    });
  }

  function add(): void {
    replaceAll([...cues, { time: now(), ...NEW_CUES[kind] }]);
    setPage(Math.floor((kind === 'command' ? script : cues).length / ROWS_PER_PAGE));
  }

  return (
    <div className="script-editor">
      <div className="script-actions">
        <Select
          hideLabel
          label={m.kind}
          value={kind}
          options={keysOf(NEW_CUES).map((value) => ({
            value,
            label: value === 'command' ? m.command : m.events[value],
          }))}
          onChange={setKind}
        />
        <Button icon="plus" onClick={add}>
          {m.add}
        </Button>
      </div>
      {cues.length === 0 ? (
        <p>{m.empty}</p>
      ) : (
        <ol>
          {shown.map((cue, offset) => (
            <CueRow
              key={first + offset}
              cue={cue}
              number={first + offset + 1}
              onChange={(next) =>
                replaceAll(cues.toSpliced(first + offset, 1, ...(next ? [next] : [])))
              }
              onShow={() => onShow(cue)}
            />
          ))}
        </ol>
      )}
      {lastPage > 0 && (
        <div className="script-actions">
          <IconButton
            icon="previous"
            label={m.earlier}
            disabled={shownPage === 0}
            onClick={() => setPage(shownPage - 1)}
          />
          <p>
            {m.page(
              formatNumber(first + 1),
              formatNumber(first + shown.length),
              formatNumber(cues.length),
            )}
          </p>
          <IconButton
            icon="next"
            label={m.later}
            disabled={shownPage === lastPage}
            onClick={() => setPage(shownPage + 1)}
          />
        </div>
      )}
    </div>
  );
}
