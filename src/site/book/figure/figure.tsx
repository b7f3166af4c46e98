import './figure.css';
import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/controls/button.tsx';
import { useMessages, useLocale } from '../../../ui/locale/locale.tsx';
import { messages } from '../messages.ts';
import { Segmented, Select } from '../../../ui/controls/choice.tsx';
import { Slider } from '../../../ui/controls/slider.tsx';
import { Toggle } from '../../../ui/controls/toggle.tsx';
import { Dormant, lazyView, useNearness } from './lazy.tsx';
import { embeddedPlace, embeddedValues } from './embed-link.ts';
import { FigureBoundary } from './figure-boundary.tsx';
import type { AnyFigure } from './define-figure.ts';
import { useFigure, useHasMoved } from './figure-state.tsx';
import { Picture } from './picture.tsx';
import { textOf, type Control } from './controls.ts';

const LabLink = lazyView(async () => (await import('./lab-link.tsx')).LabLink);
const SharePanel = lazyView(async () => (await import('./share-panel.tsx')).SharePanel);

/** A picture of a run, its controls, and its caption (the children). */
export function Figure({
  of: figure,
  children,
}: {
  of: AnyFigure;
  children: ReactNode;
}): ReactNode {
  const m = useMessages(messages);
  const ref = useRef<HTMLElement>(null);
  const { isInView, wasNear } = useNearness(ref);
  const { values, isTouched, set, getRun } = useFigure(figure);
  const [hasMoved, setPlace] = useHasMoved(figure);
  const [sharedHeight, setSharedHeight] = useState<number>();
  const controls = Object.entries(figure.controls);

  useEffect(() => {
    const embedded = embeddedValues(figure, location.search);
    if (!embedded) return;
    set(embedded);
    setPlace(embeddedPlace(figure, getRun, location.search));
  }, [figure, set, setPlace, getRun]);

  function reset(): void {
    set(figure.initial);
    setPlace({});
  }

  function toggleSharing(): void {
    setSharedHeight(sharedHeight ? undefined : ref.current?.offsetHeight);
    // The embed code holds the playhead, and could not be copied while it changed.
    if (!sharedHeight && !figure.moving) setPlace((place) => ({ ...place, isPlaying: false }));
  }

  const resetButton = (
    <IconButton className="needs-script" icon="reset" label={m.reset} onClick={reset} />
  );

  return (
    <figure ref={ref} id={figure.id} className="figure" data-figure="">
      <div className="figure-frame" data-search-ignore="">
        <Dormant className="figure-stage" isWanted={wasNear || isTouched}>
          <FigureBoundary attempt={values}>
            <Picture figure={figure} getRun={getRun} isInView={isInView}>
              {controls.length === 0 && resetButton}
            </Picture>
          </FigureBoundary>
        </Dormant>
        {controls.length > 0 && (
          <div className="figure-controls">
            <div>
              {controls.map(([name, control]) => (
                <ControlField
                  key={name}
                  control={control}
                  value={values[name]}
                  onChange={(value) => set({ [name]: value })}
                />
              ))}
            </div>
            {resetButton}
          </div>
        )}
      </div>
      <div className="figure-actions needs-script" data-search-ignore="">
        {figure.labLink !== false && (
          <Dormant isWanted={isTouched || hasMoved}>
            <FigureBoundary attempt={values} isSilent>
              <LabLink figure={figure} getRun={getRun} />
            </FigureBoundary>
          </Dormant>
        )}
        <Button variant="quiet" aria-expanded={sharedHeight !== undefined} onClick={toggleSharing}>
          {m.share}
        </Button>
      </div>
      {sharedHeight && (
        <FigureBoundary attempt={values} isSilent>
          <Suspense>
            <SharePanel figure={figure} getRun={getRun} heightPixels={sharedHeight} />
          </Suspense>
        </FigureBoundary>
      )}
      <figcaption data-label={m.figure}>{children}</figcaption>
    </figure>
  );
}

/** More choices than this do not fit side by side on a phone. */
const MAX_SEGMENTS = 4;

interface ControlFieldProps {
  control: Control;
  value: unknown;
  onChange: (value: Control['initial']) => void;
}

function ControlField({ control, value, onChange }: ControlFieldProps): ReactNode {
  const locale = useLocale();
  const label = textOf(control.label, locale);
  if (control.kind === 'slider') {
    return <Slider {...control} label={label} value={Number(value)} onChange={onChange} />;
  }
  if (control.kind === 'toggle') {
    return <Toggle label={label} checked={value === true} onChange={onChange} />;
  }
  const options = control.options.map((option) => ({
    value: option.value,
    label: textOf(option.label ?? String(option.value), locale),
  }));
  const Field = options.length > MAX_SEGMENTS ? Select : Segmented;
  return (
    <Field label={label} value={value as string | number} options={options} onChange={onChange} />
  );
}
