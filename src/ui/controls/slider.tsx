import { useId, type CSSProperties, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { useMessages } from '../locale/locale.tsx';
import { IconButton } from './button.tsx';
import { messages } from './messages.ts';
import { sliderTrack, type SliderRange } from './slider-track.ts';
import { parseTypedNumber, useDraft } from './typed-input.ts';

interface SliderProps extends SliderRange {
  label: string;
  value: number;
  onChange: (value: number) => void;
  unit?: string;
  format?: (value: number) => string;
  /** Adds a box to type in. Give it bounds to accept values that lie off the track. */
  typed?: boolean | { min: number; max: number };
  /** Adds a button that goes back to this value. */
  resetTo?: number;
  /** A line under the track, such as the effective value and its reason. */
  note?: ReactNode;
  disabled?: boolean;
}

/** A mark closer to the last named one than this share of the track goes unnamed. */
const MARK_LABEL_GAP = 0.085;

export function Slider(props: SliderProps): ReactNode {
  const { label, value, onChange, unit, typed, resetTo, note, disabled, marks = [] } = props;
  const format = props.format ?? ((number: number) => formatNumber(number, 3));
  const id = useId();
  const m = useMessages(messages);
  const bounds = typeof typed === 'object' ? typed : props;
  const draft = useDraft(String(Number(value.toPrecision(7))), (text) =>
    onChange(parseTypedNumber(text, bounds.min, bounds.max)),
  );
  const track = sliderTrack(props);
  const shareOf = (number: number): number =>
    (track.positionOf(number) - track.first) / (track.last - track.first || 1);

  function change(next: number): void {
    draft.drop();
    onChange(next);
  }

  const namedMarks = marks.reduce<number[]>((named, mark) => {
    const last = named.at(-1);
    const fits = last === undefined || shareOf(mark) - shareOf(last) >= MARK_LABEL_GAP;
    return fits ? [...named, mark] : named;
  }, []);

  return (
    <div className="slider">
      <div className="slider-head">
        <label htmlFor={id}>{label}</label>
        {resetTo !== undefined && (
          <IconButton
            icon="reset"
            label={m.reset(label)}
            disabled={disabled || value === resetTo}
            onClick={() => change(resetTo)}
          />
        )}
        <span className="slider-value">
          {typed ? (
            <input
              type="text"
              inputMode="decimal"
              autoComplete="off"
              aria-label={m.typedValue(label)}
              aria-describedby={draft.fault && `${id}-fault`}
              disabled={disabled}
              {...draft.input}
            />
          ) : (
            format(value)
          )}
          {unit && <span className="slider-unit"> {unit}</span>}
        </span>
      </div>
      <input
        id={id}
        className="range"
        type="range"
        // Otherwise a browser may restore its position on a reload, while React's state starts afresh.
        autoComplete="off"
        min={track.first}
        max={track.last}
        step={track.step}
        value={track.positionOf(value)}
        disabled={disabled}
        aria-valuetext={unit ? `${format(value)} ${unit}` : format(value)}
        aria-describedby={note ? `${id}-note` : undefined}
        style={{ '--share': shareOf(value) } as CSSProperties}
        onChange={(event) => change(track.valueAt(event.target.valueAsNumber))}
      />
      {marks.length > 0 && (
        <div className="slider-marks" aria-hidden="true">
          {marks.map((mark) => (
            <span key={mark} style={{ left: `${shareOf(mark) * 100}%` }}>
              {namedMarks.includes(mark) && format(mark)}
            </span>
          ))}
        </div>
      )}
      {draft.fault && (
        <p id={`${id}-fault`} className="slider-note slider-fault" role="alert">
          {draft.fault}
        </p>
      )}
      {note !== undefined && (
        <p id={`${id}-note`} className="slider-note">
          {note}
        </p>
      )}
    </div>
  );
}
