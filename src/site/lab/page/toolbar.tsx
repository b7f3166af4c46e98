import { useEffect, type ReactNode, type RefObject } from 'react';
import { keysOf } from '../../../base/keys.ts';
import { IconButton } from '../../../ui/controls/button.tsx';
import { FilePicker } from '../../../ui/controls/file-picker.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { sharingMessages } from '../sharing/messages.ts';
import { openFile } from '../sharing/open-file.ts';
import type { SaveFormat, Picture } from '../sharing/save-file.ts';
import { ShareSheet } from '../sharing/share-sheet.tsx';
import { Menu } from './menu.tsx';
import { labMessages } from './messages.ts';

/** A text box has an undo of its own. */
const TEXT_FIELDS = 'textarea, input:is([type=text], [type=search], [type=number], :not([type]))';

function UndoButtons(): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);
  const canUndo = useLabState(({ history }) => history.past.length > 0);
  const canRedo = useLabState(({ history }) => history.future.length > 0);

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

export function Toolbar({ picture }: { picture: RefObject<Picture | null> }): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);
  const sharing = useMessages(sharingMessages);

  // What has been played live is a scenario only once it has stopped.
  const settle = (): void => lab.state.driver?.onInterrupt();

  async function save(kind: SaveFormat): Promise<void> {
    try {
      const { saveFile } = await import('../sharing/save-file.ts');
      if (picture.current) await saveFile(lab, kind, picture.current);
    } catch (error) {
      lab.report(error);
    }
  }

  return (
    <div className="lab-tools needs-script">
      <UndoButtons />
      <FilePicker onFile={(file) => void openFile(lab, file)}>{m.open}</FilePicker>
      <Menu label={sharing.save} icon="download" onOpen={settle}>
        {(close) =>
          keysOf(sharing.files).map((kind) => (
            <button
              key={kind}
              type="button"
              className="lab-menu-item"
              onClick={() => {
                close();
                void save(kind);
              }}
            >
              <strong>{sharing.files[kind][0]}</strong> {sharing.files[kind][1]}
            </button>
          ))
        }
      </Menu>
      <Menu label={sharing.share} icon="link" onOpen={settle}>
        {() => <ShareSheet />}
      </Menu>
    </div>
  );
}
