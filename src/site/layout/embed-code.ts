/** The message with which a page asks its embed for its height. before-paint.ts answers it. */
export const HEIGHT_REQUEST = 'tickscope:height';

// An attribute and not a script of ours, so that the host page runs nothing but what it can read.
const FOLLOW_HEIGHT = [
  'const c=new MessageChannel',
  "c.port1.onmessage=e=>this.style.height=e.data+'px'",
  `this.contentWindow.postMessage('${HEIGHT_REQUEST}','*',[c.port2])`,
].join(';');

/** An iframe that keeps to its content's height. `heightPixels` serves a page that strips `onload`. */
export function embedCode(address: string, title: string, heightPixels: number): string {
  const quoted = (text: string): string => `"${text.replaceAll('"', '&quot;')}"`;
  return `<iframe src=${quoted(address)} title=${quoted(title)} width="100%" height="${heightPixels}" style="border:0" loading="lazy" onload="${FOLLOW_HEIGHT}"></iframe>`;
}
