// A plain static host that keeps the built site under the path of the given address.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const { hostname, port, pathname } = new URL(process.argv[2]);
const serve = sirv('dist/site', { dev: true });

createServer((request, response) => {
  const notFound = () =>
    response
      .writeHead(404, { 'Content-Type': 'text/html' })
      .end(readFileSync('dist/site/404.html'));
  if (!request.url.startsWith(pathname)) return notFound();
  request.url = request.url.slice(pathname.length - 1);
  serve(request, response, notFound);
}).listen(Number(port), hostname);
