import { getElement } from "#dom";

/** Parses the JSON that PageTemplate.java embedded in this page. */
export const readEmbeddedData = () => JSON.parse(getElement("data", HTMLScriptElement).text);

/**
 * Decodes the output of PageJson.toCompressedJson.
 * @param {string} base64
 */
export function decompressJson(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
