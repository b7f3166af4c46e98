import { useCallback, useId, useMemo, useState, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import {
  countSpans,
  findSpan,
  spanNames,
  spansNamed,
  type SpanMatch,
} from '../../trace/span-search.ts';
import { useJobStarter } from '../../ui/jobs/use-job-starter.ts';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue, type Playhead } from '../../ui/motion/playhead.ts';
import type { Trace } from '../../trace/trace.ts';
import { messages } from './messages.ts';
import { Steppers } from './steppers.tsx';

interface SpanSearchProps {
  trace: Trace;
  playhead: Playhead;
  onGo: (match: SpanMatch) => void;
}

export function SpanSearch({ trace, playhead, onGo }: SpanSearchProps): ReactNode {
  const m = useMessages(messages);
  const listId = useId();
  const [text, setText] = useState('');
  const named = useMemo(() => spansNamed(trace, text), [trace, text]);
  const options = useMemo(
    () => spanNames(trace).map((name) => <option key={name}>{name}</option>),
    [trace],
  );
  const countAll = useCallback(() => countSpans(trace, named), [trace, named]);
  const [last, setLast] = useState<{ of: WeakRef<object>; match: SpanMatch }>();
  const stillThere = usePlayheadValue(playhead, (time) => time === last?.match.start);
  const match = stillThere && last?.of.deref() === countAll ? last.match : undefined;
  const countEarlier = useCallback(
    () => countSpans(trace, match ? named : new Set(), match),
    [trace, named, match],
  );
  const isName = named.size > 0;
  const all = useJob(countAll, isName ? trace.revision : 0);
  const earlier = useJob(countEarlier, 0);
  const start = useJobStarter(countAll);

  const onStep = (step: 1 | -1): void =>
    start(findSpan(trace, named, match ?? playhead.get(), step), (found) => {
      if (!found) return;
      onGo(found);
      setLast({ of: new WeakRef(countAll), match: found });
    });

  function status(): string {
    if (!isName) return text.trim() === '' ? '' : m.noSuchName;
    if (!all.answered) return '…';
    const count = formatNumber(all.result ?? 0) + (trace.complete && !all.busy ? '' : '+');
    if (!match) return m.found(count);
    return m.position(earlier.answered ? formatNumber((earlier.result ?? 0) + 1) : '…', count);
  }

  return (
    <div className="finder-group">
      <input
        type="search"
        list={listId}
        aria-label={m.findSpan}
        placeholder={m.findSpan}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.nativeEvent.isComposing)
            onStep(event.shiftKey ? -1 : 1);
        }}
      />
      <datalist id={listId}>{options}</datalist>
      <Steppers what={m.match} status={status()} disabled={!isName} onStep={onStep} />
    </div>
  );
}
