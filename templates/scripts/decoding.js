// Hands a Parquet file to the worker that decodes it, and takes back its columns.
/** @import { ParquetShape } from "./protocol" */

const SIGNATURE = "PAR1";

/** @param {ArrayBuffer} file */
export const isParquet = (file) =>
  [file.slice(0, 4), file.slice(-4)].every((end) => new TextDecoder().decode(end) === SIGNATURE);

/**
 * A file that cannot be decoded comes back as its signature alone, which Python knows for a damaged one.
 * @param {ArrayBuffer} file
 * @param {MessagePort} decoder
 * @param {(shape: ParquetShape) => boolean} mayDecode
 */
export async function decode(file, decoder, mayDecode) {
  /** @param {ArrayBuffer[]} sent @returns {Promise<any>} */
  const ask = (...sent) =>
    new Promise((resolve) => {
      decoder.onmessage = ({ data }) => resolve(data);
      decoder.postMessage(sent[0], sent);
    });
  const shape = await ask(file);
  const columns = shape && (mayDecode(shape) ? await ask() : []);
  return columns ? { shape, columns } : new TextEncoder().encode(SIGNATURE);
}
