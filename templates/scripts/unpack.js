/**
 * A payload's bytes, from gzip in base64.
 * @param {string} text
 * @param {string} [type] the media type of the result
 */
export function unpack(text, type = "") {
  const stream = /** @type {ReadableStream} */ (new Response(fromBase64(text)).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")), { headers: { "content-type": type } });
}

/** @param {string} text */
function fromBase64(text) {
  // Several times faster, but newer than the oldest browsers that the page supports.
  if ("fromBase64" in Uint8Array) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new /** @type {Uint8ArrayConstructor} */ (Uint8Array)(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
