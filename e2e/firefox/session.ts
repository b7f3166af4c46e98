const port = Number(process.env.E2E_PORT ?? 4319);
export const SITE_URL = `http://127.0.0.1:${port}/some/sub-path/`;
export const DRIVER_URL = `http://127.0.0.1:${port + 1}`;

/** Beyond geckodriver's own, which turn off updates, telemetry and safe browsing. */
const NO_BACKGROUND_NETWORKING = {
  // The site goes by its IP address, so whatever the rest misses cannot find its host.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** One command of W3C WebDriver. */
async function request(method, path, body) {
  const response = await fetch(DRIVER_URL + path, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts `FIREFOX_PATH`, else the system's Firefox, with a new profile. */
export async function startSession(downloadFolder) {
  const { sessionId, capabilities } = await request('POST', '/session', {
    capabilities: {
      alwaysMatch: {
        timeouts: { implicit: 30_000 },
        'moz:firefoxOptions': {
          binary: process.env.FIREFOX_PATH,
          args: ['--headless', '--width=1280', '--height=900'],
          prefs: {
            ...NO_BACKGROUND_NETWORKING,
            'browser.download.folderList': 2,
            'browser.download.dir': downloadFolder,
            'browser.download.alwaysOpenPanel': false,
          },
        },
      },
    },
  });
  return {
    version: capabilities.browserVersion,
    downloadFolder,
    send: (method, path, body) => request(method, `/session/${sessionId}${path}`, body),
  };
}
