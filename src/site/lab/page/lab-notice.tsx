import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { useHasLasted } from '../../../ui/jobs/use-has-lasted.ts';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { labMessages, NOT_LOADED } from '../../../lab/messages.ts';
import type { LabPlace, Work } from '../../../lab/state.ts';
import { useLab, useLabState, useRunStatus } from '../../../lab/use-lab.ts';
import { pageMessages } from '../messages.ts';
import './lab-notice.css';

const PASSING_MS = 12_000;

function FileProgress({ work }: { work: 'reading' | 'writing' }): ReactNode {
  const { actor } = useLab();
  const m = useMessages(pageMessages);
  const isWaiting = useRunStatus() === 'computing' && work === 'writing';
  if (!useHasLasted(useSelector(actor, ({ children }) => children[work]))) return null;
  return (
    <Notice>
      <span>{isWaiting ? m.waitingToWrite : m[work]}</span>
      <Button onClick={() => actor.send({ type: `${work}.cancel` })}>{m.cancel}</Button>
    </Notice>
  );
}

/** Reloads the page on the work that could not be run, and not on what the lab fell back to. */
function ReloadButton({ failed }: { failed: Partial<Work> | undefined }): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);
  // Taken now, before the playhead is moved into a shorter run.
  const [place] = useState<LabPlace>(lab.place);

  function reload(): void {
    if (failed) lab.change(failed, failed.source && place);
    // Or it would fail, and fall back, again.
    lab.actor.stop();
    location.reload();
  }

  return <Button onClick={reload}>{m.reload}</Button>;
}

/** It floats, so it is seen from any panel and moves nothing. */
export function LabNotice(): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const notice = useLabState((state) => state.notice);

  useEffect(() => {
    if (!notice) return;
    const dismiss = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.isComposing) lab.notify(null);
    };
    addEventListener('keydown', dismiss);
    const timer = notice.passing ? setTimeout(() => lab.notify(null), PASSING_MS) : undefined;
    return () => {
      removeEventListener('keydown', dismiss);
      clearTimeout(timer);
    };
  }, [lab, notice]);

  return (
    <div className="lab-notice" aria-live="polite">
      {notice && (
        <Notice tone={notice.tone} onDismiss={() => lab.notify(null)}>
          <span>{notice.text[locale]}</span>
          {notice.text === NOT_LOADED && <ReloadButton failed={notice.failed} />}
          {notice.fix && (
            <Button
              onClick={() => {
                lab.notify(null);
                notice.fix?.apply();
              }}
            >
              {notice.fix.label[locale]}
            </Button>
          )}
        </Notice>
      )}
      <FileProgress work="reading" />
      <FileProgress work="writing" />
    </div>
  );
}
