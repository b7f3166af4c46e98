import type { ReactNode } from 'react';
import { formatNumber, formatShare } from '../../i18n/format.ts';
import { useLab } from '../../lab/use-lab.ts';
import { DEFAULT_IMAGES } from '../../sim/scenario/defaults.ts';
import type { Display, Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';
import { Segmented } from '../../ui/controls/choice.tsx';
import { Slider } from '../../ui/controls/slider.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { displayMessages } from './messages.ts';
import './display.css';

const REFRESH_RATES_HZ = [30, 60, 75, 120, 144, 165, 240, 360, 500];
const MAX_DRIVER_CAP_FPS = 500;

/** Every field of a scenario's `display`. */
export function DisplayControls({ scenario }: { scenario: Scenario }): ReactNode {
  const lab = useLab();
  const m = useMessages(displayMessages);
  const { display, frameTimes, events } = scenario;
  const edit = (changes: Partial<Display>): void =>
    void lab.edit({ display: { ...display, ...changes } }, Object.keys(changes).join());
  // A hitch on the GPU needs the queue, so it goes with it. Undo brings both back.
  const leaveQueue = (next: ScenarioInput['display']): void =>
    void lab.edit({
      display: next,
      events: events.filter((event) => event.type !== 'hitch' || event.stage !== 'gpu'),
    });
  const onOff = (
    <Toggle
      label={m.display}
      checked={display !== undefined}
      onChange={(on) => leaveQueue(on ? {} : undefined)}
    />
  );
  if (!display) return <div className="display-controls">{onOff}</div>;

  const { refreshHz, gpuMs, vsync, framesInFlight = 0 } = display;
  return (
    <div className="display-controls">
      {onOff}
      <Toggle label={m.vsync} checked={vsync} onChange={(on) => edit({ vsync: on })} />
      <Slider
        label={m.refreshHz}
        unit="Hz"
        min={30}
        max={500}
        scale={REFRESH_RATES_HZ}
        value={refreshHz}
        onChange={(hz) => edit({ refreshHz: hz })}
      />
      <Slider
        label={m.gpuMs}
        unit="ms"
        min={0}
        max={30}
        step={0.5}
        value={gpuMs}
        onChange={(ms) => edit({ gpuMs: ms })}
      />
      <div className="display-queue">
        <Segmented
          label={m.framesInFlight}
          value={framesInFlight}
          options={[0, 1, 2, 3].map((value) => ({
            value,
            label: value ? String(value) : m.noQueue,
          }))}
          disabled={frameTimes !== undefined}
          onChange={(count) =>
            count ? edit({ framesInFlight: count }) : leaveQueue({ refreshHz, gpuMs, vsync })
          }
        />
        {framesInFlight > 0 && (
          <Segmented
            label={m.images}
            value={display.images ?? DEFAULT_IMAGES}
            options={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
            // Without vsync an image is always free.
            disabled={!vsync}
            onChange={(images) => edit({ images })}
          />
        )}
      </div>
      {framesInFlight > 0 && (
        <>
          <Toggle
            label={m.vrr}
            checked={display.vrr ?? false}
            onChange={(on) => edit({ vrr: on || undefined })}
          />
          <Toggle
            label={m.lowLatency}
            checked={display.lowLatency ?? false}
            onChange={(on) => edit({ lowLatency: on || undefined })}
          />
          <Slider
            label={m.driverCapFps}
            min={0}
            max={MAX_DRIVER_CAP_FPS}
            step={1}
            format={(fps) => (fps ? `${formatNumber(fps)} fps` : m.noCap)}
            value={display.driverCapFps ?? 0}
            onChange={(fps) => edit({ driverCapFps: fps || undefined })}
          />
          <Slider
            label={m.gpuJitter}
            min={0}
            max={1}
            step={0.05}
            format={formatShare}
            value={display.gpuJitter ?? 0}
            onChange={(share) => edit({ gpuJitter: share || undefined })}
          />
        </>
      )}
      <p className="display-note">
        {frameTimes ? m.replay : framesInFlight ? m.pipeline : m.mailbox}
      </p>
    </div>
  );
}
