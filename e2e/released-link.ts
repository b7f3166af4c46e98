import { gzipSync } from 'node:zlib';

/** A version 1 link, made without the site's code so that a change of format shows. */
export function releasedLink(path: 'lab/' | 'embed/', place: string, scenario: object): string {
  const packed = gzipSync(JSON.stringify({ version: 1, ...scenario })).toString('base64url');
  return `${path}#v=1&${place}&s=${packed}`;
}
