import { useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Button, IconButton } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { cueNote, type CueNote } from './cue-note.ts';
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

let keysMade = 0;
const newKey = (): number => keysMade++;

function Note({ note }: { note: CueNote | undefined }): ReactNode {
  const locale = useLocale();
  return <output data-tone={note?.tone}>{note?.text[locale]}</output>;
}

type Cues = Pick<Scenario, 'script' | 'events'>;

interface ScriptEditorProps extends Cues {
  /** When a new entry happens, asked at the moment it is added. */
  now: () => number;
  /** The complete run of these entries, if there is one yet. */
  trace?: EngineTrace;
  onChange: (cues: Cues) => void;
  onShow: (cue: Cue) => void;
}

/** A scenario's commands, then its events, as rows to edit. */
export function ScriptEditor({
  script,
  events,
  now,
  trace,
  onChange,
  onShow,
}: ScriptEditorProps): ReactNode {
  const m = useMessages(scriptMessages);
  const [kind, setKind] = useState<keyof typeof NEW_CUES>('command');
  const [page, setPage] = useState(0);
  const cues: Cue[] = [...script, ...events];
  // Entries have no identity of their own, and text that is being typed must stay with its row.
  const [keys, setKeys] = useState(() => cues.map(newKey));
  if (keys.length !== cues.length) setKeys(cues.map(newKey));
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
    const index = (kind === 'command' ? script : cues).length;
    setKeys(keys.toSpliced(index, 0, newKey()));
    setPage(Math.floor(index / ROWS_PER_PAGE));
  }

  function change(index: number, next: Cue | null): void {
    replaceAll(next ? cues.with(index, next) : cues.toSpliced(index, 1));
    if (!next) setKeys(keys.toSpliced(index, 1));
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
              key={keys[first + offset]}
              cue={cue}
              number={first + offset + 1}
              onChange={(next) => change(first + offset, next)}
              onShow={() => onShow(cue)}
            >
              <Note note={cueNote(cue, trace)} />
            </CueRow>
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
