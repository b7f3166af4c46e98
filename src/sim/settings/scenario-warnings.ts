// The `onLaunch` options for a scenario that a user wrote. The book's own need only `warnOfCommands`.
import { keysOf } from '../../base/keys.ts';
import type { Host, Role } from '../../engine/host.ts';
import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import { entriesFor } from '../driver/schedule.ts';
import { DEFAULT_COSTS_MS, type CostName } from '../scenario/costs.ts';
import { DEFAULTS } from '../scenario/defaults.ts';
import type { Scenario } from '../scenario/schema.ts';
import { warnIfAdjusted, warnOfCommands } from './warnings.ts';

const messages = defineMessages({
  en: {
    ignored: (fields: string[], reason: string) =>
      `${fields.join(', ')} ${fields.length > 1 ? 'are' : 'is'} ignored. ${reason}`,
    onePlayer: 'Only a dedicated server takes more clients. To fill this one, add bots.',
    noServer: 'This run has no server. Add a remoteServer to the client.',
    serversCosts: "A client runs no server. Put the server's costs in remoteServer.costsMs.",
    noClient: 'A dedicated server has no player, window or screen of its own.',
  },
  zh: {
    ignored: (fields, reason) => `${fields.join('、')} 不起作用。${reason}`,
    onePlayer: '只有专用服务器才能容纳更多客户端。想给这台服务器加人，请添加机器人（bots）。',
    noServer: '这次运行没有服务器。请给客户端加上 remoteServer。',
    serversCosts: '客户端不运行服务器。请把服务器的耗时写在 remoteServer.costsMs 里。',
    noClient: '专用服务器没有自己的玩家、窗口和屏幕。',
  },
});
type Reason = Exclude<keyof (typeof messages)['en'], 'ignored'>;

const SERVER_COSTS: CostName[] = ['server', 'serverPerPlayer', 'snapshot'];
const CLIENT_COSTS: CostName[] = ['client', 'clientFrame', 'render', 'sound'];
const WINDOW_EVENTS = ['focus', 'video', 'console'];

/** The fields that were changed from their defaults and that a host in this role does not read, by reason. */
function ignoredFields(role: Role, scenario: Scenario): [Reason, string[]][] {
  const { remoteServer } = scenario;
  const isRemote = role === 'dedicated' && remoteServer !== undefined;
  const changed = (...names: (keyof typeof DEFAULTS)[]): string[] =>
    names.filter((name) => scenario[name] !== DEFAULTS[name]);
  const costs = (names: CostName[]): string[] =>
    names
      .filter(
        (name) => (isRemote ? remoteServer : scenario).costsMs[name] !== DEFAULT_COSTS_MS[name],
      )
      .map((name) => `${isRemote ? 'remoteServer.' : ''}costsMs.${name}`);

  if (role === 'client') {
    return [
      ['noServer', remoteServer ? [] : changed('clients', 'strafers', 'bots', 'shotDamage')],
      ['serversCosts', costs(SERVER_COSTS)],
    ];
  }
  if (role !== 'dedicated') return [['onePlayer', changed('clients')]];

  const own = new Set(entriesFor(scenario, isRemote ? 'server' : null));
  const events = WINDOW_EVENTS.filter((type) =>
    scenario.events.some((event) => event.type === type && own.has(event)),
  );
  const players = [
    ...(scenario.inputs.length > 0 ? ['inputs'] : []),
    ...(scenario.display ? ['display'] : []),
    ...changed('consoleSplitScreen'),
  ];
  const fields = [
    ...(isRemote ? [] : players),
    ...costs(CLIENT_COSTS),
    ...events.map((type) => `events (${type})`),
  ];
  return [['noClient', fields]];
}

export function describeIgnoredFields(role: Role, scenario: Scenario): Localized[] {
  return ignoredFields(role, scenario)
    .filter(([, fields]) => fields.length > 0)
    .map(([reason, fields]) => localize(messages, (m) => m.ignored(fields, m[reason])));
}

/** Warns of the fields that the host's role ignores, and of commands that are given in vain. */
export function warnOfFieldsAndCommands(host: Host, scenario: Scenario): void {
  for (const text of describeIgnoredFields(host.role, scenario)) host.print('warning', text);
  warnOfCommands(host);
}

/** Also warns of the scenario's `cvars`, for where no page or summary explains them. */
export function warnOfAllSettings(host: Host, scenario: Scenario): void {
  for (const name of keysOf(scenario.cvars)) warnIfAdjusted(host, name);
  warnOfFieldsAndCommands(host, scenario);
}
