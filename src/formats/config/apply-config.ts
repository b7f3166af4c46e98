import { parseScenario } from '../../sim/scenario/parse.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { effectiveSetting, type EffectiveSetting } from '../../sim/effective-setting.ts';
import type { ReplaySettings } from '../capture/replay.ts';
import type { ConfigSetting, PlayerConfig } from './config.ts';

export type AppliedSetting = EffectiveSetting & Pick<ConfigSetting, 'name' | 'line'>;

/** The config's settings laid over `base`. */
export function withConfig<Base extends ReplaySettings>(base: Base, config: PlayerConfig): Base {
  return config.settings.reduce(
    (result, { name, value }) =>
      name === 'tickrate'
        ? { ...result, tickrate: value }
        : { ...result, cvars: { ...result.cvars, [name]: value } },
    base,
  );
}

/** The settings without those that a config made, unless they have been changed since. */
export function withoutConfig(
  base: ReplaySettings,
  config: PlayerConfig | undefined,
): ReplaySettings {
  const isFromConfig = (name: string, value: unknown): boolean =>
    config?.settings.some((setting) => setting.name === name && setting.value === value) ?? false;
  const kept = Object.entries(base.cvars ?? {}).filter(
    ([name, value]) => !isFromConfig(name, value),
  );
  return {
    tickrate: isFromConfig('tickrate', base.tickrate) ? undefined : base.tickrate,
    cvars: Object.fromEntries(kept),
  };
}

/** The result is validated again, since a setting can take a run past its limits. */
export function applyConfig(scenario: Scenario, config: PlayerConfig): Scenario {
  return parseScenario(withConfig(scenario, config));
}

/** What each of the config's settings comes to in a scenario to which it was applied. */
export function explainConfig(scenario: Scenario, config: PlayerConfig): AppliedSetting[] {
  return config.settings.map(({ name, line }) => ({
    name,
    line,
    ...effectiveSetting(scenario, name),
  }));
}
