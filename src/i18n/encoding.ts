/** UTF-8 where the bytes are valid as that, which Windows-1252 text all but never is. */
export function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node decode Latin-1 instead and lose € and ™.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
