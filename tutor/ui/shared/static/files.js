// Safari reads a blob only after the click has returned.
const REVOKE_DELAY_MS = 60_000;

export function encodeBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

export function decodeBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes.buffer;
}

/** Resolves to `blob` as base64 gzip. */
export async function compressBlob(blob) {
  return encodeBase64(await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).blob());
}

/** Saves `text` as a file. It is created in the browser, so nothing is written on the server. */
export function downloadText(text, fileName, mediaType) {
  const href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}
