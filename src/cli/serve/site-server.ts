import { realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import sirv from 'sirv';

/** Serves the files of `folder` as a static host would. It is not listening yet. */
export function createSiteServer(folder: string): Server {
  const root = realpathSync(folder);
  // `dev` looks at the disk for each request, so a site that is built again is served at once.
  const sendFile = sirv(root, { dev: true, etag: true });
  return createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '')!;
    const notFound = (): void => void sendNotFound(root, response);
    if (isFileInside(root, path.endsWith('/') ? `${path}index.html` : path)) {
      // sirv throws on a range that runs backwards, and no page asks for one.
      delete request.headers.range;
      sendFile(request, response, notFound);
    } else if (isFileInside(root, `${path}/index.html`)) {
      // Relative, so that it can never name another host.
      const location = `./${path.slice(path.lastIndexOf('/') + 1)}/${query}`;
      response.writeHead(308, { Location: location, 'Cache-Control': 'no-store' }).end();
    } else notFound();
  });
}

function isFileInside(root: string, urlPath: string): boolean {
  try {
    const file = realpathSync(join(root, decodeURI(urlPath)));
    return file.startsWith(root + sep) && statSync(file).isFile();
  } catch {
    return false;
  }
}

async function sendNotFound(root: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(root, '404.html')).catch(() => 'Not found');
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
}
