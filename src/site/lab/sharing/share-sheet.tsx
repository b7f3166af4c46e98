import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { Select } from '../../../ui/controls/choice.tsx';
import { useLocale, useMessages, useSiteHref } from '../../../ui/locale/locale.tsx';
import { embedCode } from '../../layout/embed-code.ts';
import { PANELS } from '../panels.ts';
import type { ScenarioProps } from '../../../lab/needs.tsx';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { linkFragment, packScenario } from './link.ts';
import { pageMessages } from '../messages.ts';

const EMBED_HEIGHTS_PIXELS: Partial<Record<string, number>> = { inspector: 600, summary: 140 };
const EMBED_HEIGHT_PIXELS = 840;
const PINNED_SUMMARY_PIXELS = 80;
/** The sliders, the transport, the minimap and the link to the lab. */
const AROUND_TRACKS_PIXELS = 260;

/** A timeline is as tall as its tracks, which a second host, thread or run adds to. */
function embedHeight(panel: string, isPinned: boolean): number {
  const least = EMBED_HEIGHTS_PIXELS[panel] ?? EMBED_HEIGHT_PIXELS;
  if (panel === 'summary' && isPinned) return least + PINNED_SUMMARY_PIXELS;
  const tracks = panel === 'timeline' ? document.querySelector('.timeline-surface') : null;
  return tracks ? Math.max(least, tracks.clientHeight + AROUND_TRACKS_PIXELS) : least;
}

function CopyField({
  label,
  text,
  children,
}: {
  label: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  const m = useMessages(pageMessages);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<{ text: string; copied: boolean }>();
  const copied = result?.text === text ? result.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, copied: true });
    } catch {
      input.current?.select();
      setResult({ text, copied: false });
    }
  }

  return (
    <div className="lab-copy">
      <label htmlFor={id}>{label}</label>
      {children}
      <input
        id={id}
        ref={input}
        type="text"
        readOnly
        value={text}
        onFocus={(event) => event.target.select()}
      />
      <Button
        icon={copied ? 'check' : undefined}
        aria-describedby={id}
        aria-live="polite"
        onClick={() => void copy()}
      >
        {copied ? m.copied : m.copy}
      </Button>
      {copied === false && <p role="alert">{m.copyByHand}</p>}
    </div>
  );
}

export function ShareSheet({ scenario }: ScenarioProps): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const href = useSiteHref();
  const m = useMessages(pageMessages);
  const [panel, setPanel] = useState('timeline');
  const packed = packScenario(scenario);
  const pinned = useLabState((state) => state.pin);
  const packedPin = pinned && packScenario(pinned);
  if (!packed) return <p className="lab-copy">{m.tooLong}</p>;

  const address = (page: string, shown: string): string =>
    new URL(
      href(page + linkFragment(packed, { ...lab.place, panel: shown }, packedPin)),
      location.href,
    ).href;
  const height = embedHeight(panel, Boolean(packedPin));
  const options = [
    ...Object.entries(m.views).map(([value, label]) => ({ value, label })),
    ...PANELS.map(({ id, title }) => ({ value: id, label: title[locale] })),
  ];
  return (
    <>
      <CopyField label={m.linkLabel} text={address('lab/', lab.state.panel)} />
      <CopyField
        label={m.embedLabel}
        text={embedCode(address('embed/', panel), m.embedTitle, height)}
      >
        <Select label={m.embedded} value={panel} options={options} onChange={setPanel} />
      </CopyField>
      {packedPin === null && <p className="lab-copy">{m.pinTooLong}</p>}
    </>
  );
}
