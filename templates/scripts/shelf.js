// Holds a view's files for as long as Undo, Redo or a restarted worker may need them.

let serial = 0;

export class Shelf {
  /** @type {Map<string, Blob>} */
  #held = new Map();

  /** @param {File} file @returns {string} its key, as `signal_noise.page.files.File` reads it */
  put(file) {
    const key = `${++serial}:${file.size}:${file.name}`;
    this.#held.set(key, file);
    return key;
  }

  /** @param {string} key @returns {Promise<ArrayBuffer | undefined>} nothing where the browser cannot read it */
  async read(key) {
    const held = this.#held.get(key);
    const bytes = await held?.arrayBuffer().catch(() => undefined);
    // A file on disk becomes unreadable once it is saved again, so a copy takes its place.
    if (bytes && held instanceof File) this.#held.set(key, new Blob([bytes]));
    return bytes;
  }

  /** @param {string[]} keys */
  keepOnly(keys) {
    for (const key of this.#held.keys()) if (!keys.includes(key)) this.#held.delete(key);
  }
}
