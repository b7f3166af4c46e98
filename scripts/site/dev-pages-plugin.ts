import type { Plugin, ViteDevServer } from 'vite';
import type * as Renderer from '../../src/site/entry-server.tsx';
import { CLIENT_ENTRY, SERVER_ENTRY } from './build-site.ts';

const ASSETS = {
  script: CLIENT_ENTRY,
  styles: ['src/site/layout/site.css'],
  preloads: [],
  fonts: [],
};

async function render(server: ViteDevServer, pathname: string): Promise<string | undefined> {
  const { ROUTES, renderRoute } = (await server.ssrLoadModule(SERVER_ENTRY)) as typeof Renderer;
  const route = ROUTES.find(({ address }) => `/${address}` === pathname);
  // Vite resolves a page's relative addresses against the file that it is told the page is.
  return (
    route && server.transformIndexHtml(`${pathname}index.html`, await renderRoute(route, ASSETS))
  );
}

/** Renders each page on request, as the build does ahead of time. */
export function devPages(): Plugin {
  return {
    name: 'tickscope:dev-pages',
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const [pathname = ''] = (request.url ?? '').split('?');
        if (!pathname.endsWith('/')) return next();
        render(server, pathname).then(
          (html) => (html ? response.setHeader('Content-Type', 'text/html').end(html) : next()),
          next,
        );
      });
    },
  };
}
