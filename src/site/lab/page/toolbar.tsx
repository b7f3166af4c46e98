import { useEffect, type ReactNode, type RefObject } from 'react';
import { keysOf } from '../../../base/keys.ts';
import { IconButton } from '../../../ui/controls/button.tsx';
import { FilePicker } from '../../../ui/controls/file-picker.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import type { TimelineHandle } from '../../../timeline/options.ts';
import { throwNotLoaded } from '../../../lab/messages.ts';
import { useHas, WithScenario, type Need } from '../../../lab/needs.tsx';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { openFiles } from '../sharing/open.ts';
import type { SaveFormat } from '../sharing/save-file.ts';
import { CaptureLeftOut } from '../../../features/captures/left-out.tsx';
import { ShareSheet } from '../sharing/share-sheet.tsx';
import { Menu } from './menu.tsx';
import { pageMessages } from '../messages.ts';
import './toolbar.css';

/** A text box has an undo of its own, until what was typed has taken effect. */
const TEXT_FIELDS =
  ':is(textarea, input:is([type=text], [type=search], [type=number], :not([type]))):not([data-settled])';

const SAVE_NEEDS: Record<SaveFormat, Need> = {
  recording: 'nothing',
  scenario: 'scenario',
  csv: 'hosts',
  chrome: 'hosts',
  png: 'nothing',
  svg: 'nothing',
};

function UndoButtons(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  const canUndo = useLabState(
    ({ history, browserReach }) => history.index > 0 || browserReach.past,
  );
  const canRedo = useLabState(
    ({ history, browserReach }) => history.index < history.steps.length - 1 || browserReach.future,
  );

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isOurs = key === 'z' ? event.ctrlKey || event.metaKey : key === 'y' && event.ctrlKey;
      if (
        !isOurs ||
        event.altKey ||
        (event.target instanceof Element && event.target.matches(TEXT_FIELDS))
      )
        return;
      event.preventDefault();
      lab.travel(key === 'y' || event.shiftKey ? 'future' : 'past');
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [lab]);

  return (
    <div>
      <IconButton
        icon="undo"
        label={m.undo}
        disabled={!canUndo}
        onClick={() => lab.travel('past')}
      />
      <IconButton
        icon="redo"
        label={m.redo}
        disabled={!canRedo}
        onClick={() => lab.travel('future')}
      />
    </div>
  );
}

export function Toolbar({ picture }: { picture: RefObject<TimelineHandle | null> }): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  const has = useHas();

  // Live play becomes a scenario only when it stops.
  const settle = (): void => lab.state.driver?.onInterrupt();

  function save(kind: SaveFormat): void {
    async function write(signal: AbortSignal): Promise<void> {
      const { saveFile } = await import('../sharing/save-file.ts').catch(throwNotLoaded);
      await saveFile(lab, kind, () => picture.current!, signal);
    }
    lab.actor.send({ type: 'writing.start', write });
  }

  return (
    <div className="lab-tools needs-script">
      <UndoButtons />
      <FilePicker multiple onFile={(...files) => openFiles(lab, files)}>
        {m.open}
      </FilePicker>
      <Menu label={m.save} icon="download" onOpen={settle}>
        {(close) => (
          <>
            {keysOf(SAVE_NEEDS)
              .filter((kind) => has[SAVE_NEEDS[kind]])
              .map((kind) => (
                <button
                  key={kind}
                  type="button"
                  className="lab-menu-item"
                  onClick={() => {
                    close();
                    save(kind);
                  }}
                >
                  <strong>{m.files[kind][0]}</strong> {m.files[kind][1]}
                </button>
              ))}
            <CaptureLeftOut />
          </>
        )}
      </Menu>
      {has.scenario && (
        <Menu label={m.share} icon="link" onOpen={settle}>
          {() => (
            <>
              <WithScenario Content={ShareSheet} />
              <CaptureLeftOut />
            </>
          )}
        </Menu>
      )}
    </div>
  );
}
