/** Long enough for any browser to have started reading the blob. */
const RELEASE_AFTER_MS = 60_000;

/** Offers `content` to the reader as a file. */
export function download(fileName: string, content: Blob | string, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
