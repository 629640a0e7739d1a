// Hands a Parquet file to the worker that decodes it, which ends with the job and so gives its memory back.
/** @import { ParquetShape } from "./protocol" */
import { unpack } from "./unpack.js";

const SIGNATURE = "PAR1";

/** @param {ArrayBuffer} file */
export const isParquet = (file) =>
  [file.slice(0, 4), file.slice(-4)].every((end) => new TextDecoder().decode(end) === SIGNATURE);

/**
 * A file that cannot be decoded comes back as its signature alone, which Python knows for a damaged one.
 * @param {ArrayBuffer} file
 * @param {string} script the decoder, packed
 * @param {(shape: ParquetShape) => boolean} mayDecode
 */
export async function decode(file, script, mayDecode) {
  const address = URL.createObjectURL(await unpack(script, "text/javascript").blob());
  const decoder = new Worker(address);
  /** @param {ArrayBuffer[]} sent @returns {Promise<any>} */
  const ask = (...sent) =>
    new Promise((resolve, reject) => {
      decoder.onmessage = ({ data }) => resolve(data);
      decoder.onerror = (event) => reject(new Error(event.message ?? "The Parquet decoder could not run."));
      decoder.postMessage(sent[0], sent);
    });
  try {
    const shape = await ask(file);
    const columns = shape && (mayDecode(shape) ? await ask() : []);
    return columns ? { shape, columns } : new TextEncoder().encode(SIGNATURE);
  } finally {
    decoder.terminate();
    URL.revokeObjectURL(address);
  }
}
