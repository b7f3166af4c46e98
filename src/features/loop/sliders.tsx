import { useState, type ReactNode } from 'react';
import { VARIABLES } from '../../engine/console/variables.ts';
import { DEFAULT_TICKRATE } from '../../engine/tick-interval.ts';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { effectiveSetting, type EffectiveSetting } from '../../sim/effective-setting.ts';
import { Slider } from '../../ui/controls/slider.tsx';
import { useMessages, useLocale } from '../../ui/locale/locale.tsx';
import { sliderMessages } from './messages.ts';
import './sliders.css';

export interface ScenarioSliderProps {
  scenario: Scenario;
  /** Gets the value asked for, which the engine may round or refuse. */
  onChange: (value: number) => void;
}

const TICKRATE_MARKS = [20, 32, 64, 100, 128];
const FPS_MARKS = [0, 30, 60, 144, 240, 300, 400];
/** The slider ends here unless the value is higher, since most of what is worth seeing lies below. */
const USUAL_FPS_MAX = 500;

export function TickrateSlider({ scenario, onChange }: ScenarioSliderProps): ReactNode {
  const m = useMessages(sliderMessages);
  const setting = effectiveSetting(scenario, 'tickrate');
  return (
    <Slider
      label="tickrate"
      unit="Hz"
      value={setting.asked}
      onChange={onChange}
      min={10}
      max={140}
      marks={TICKRATE_MARKS}
      typed={{ min: 0.001, max: 1e6 }}
      resetTo={DEFAULT_TICKRATE}
      note={
        setting.reason ? (
          <EffectiveNote setting={setting} />
        ) : (
          (scenario.exactTickrate ? m.exactTickLasts : m.tickLasts)(
            formatDuration(1 / setting.effective),
          )
        )
      }
    />
  );
}

export function FpsMaxSlider({
  scenario,
  onChange,
  scriptNote,
}: ScenarioSliderProps & { scriptNote?: string }): ReactNode {
  const m = useMessages(sliderMessages);
  const setting = effectiveSetting(scenario, 'fps_max');
  const [max, setMax] = useState(USUAL_FPS_MAX);
  if (setting.asked > max && max === USUAL_FPS_MAX) setMax(2 * USUAL_FPS_MAX);

  function note(): ReactNode {
    if (scenario.frameTimes) return m.replayed;
    if (setting.reason) return <EffectiveNote setting={setting} />;
    return setting.effective > 0 ? m.frameLasts(formatDuration(1 / setting.effective)) : m.noLimit;
  }

  return (
    <Slider
      label="fps_max"
      unit="fps"
      value={setting.asked}
      onChange={onChange}
      min={0}
      max={max}
      marks={[...FPS_MARKS, max]}
      typed={VARIABLES.fps_max}
      resetTo={VARIABLES.fps_max.initial}
      note={
        <>
          {note()}
          {scriptNote && <strong> {scriptNote}</strong>}
        </>
      }
    />
  );
}

/** "100 gives 102.4", and why. Nothing if the engine takes the value as it is. */
export function EffectiveNote({ setting }: { setting: EffectiveSetting }): ReactNode {
  const m = useMessages(sliderMessages);
  const locale = useLocale();
  const { asked, effective, reason } = setting;
  if (!reason) return null;
  return (
    <>
      <strong className="effective-value">
        {m.gives(formatNumber(asked, 6), formatNumber(effective, 2))}
      </strong>{' '}
      {reason[locale]}
    </>
  );
}
