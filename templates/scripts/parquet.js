// Decodes one Parquet file, in a worker of its own. Sent the bytes, it answers with the file's shape; sent anything
// more, with its columns. What the values mean is for Python to say.
/** @import { SchemaTree } from "hyparquet" */
/** @import { ParquetColumn, ParquetShape } from "./protocol" */
import { parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";

const FLOATS = { FLOAT: Float32Array, DOUBLE: Float64Array };

/** @param {ArrayBuffer} file */
function open(file) {
  const metadata = parquetMetadata(file);
  const fields = parquetSchema(metadata).children;
  const wanted = new Set(fields.filter((field) => !isNested(field)).map((field) => field.element.name));
  const parts = metadata.row_groups.flatMap((group) => group.columns.flatMap((part) => part.meta_data ?? []));
  const sizes = parts.filter((part) => wanted.has(part.path_in_schema[0] ?? ""));
  /** @type {ParquetShape} */
  const shape = {
    rows: Number(metadata.num_rows),
    columns: fields.length,
    unpacked: sizes.reduce((sum, part) => sum + Number(part.total_uncompressed_size), 0),
  };

  /** @param {SchemaTree} field @returns {Promise<ParquetColumn>} */
  async function column({ element: { name, type } }) {
    if (!wanted.has(name)) return { name };
    const into = type === "FLOAT" || type === "DOUBLE" ? floats(FLOATS[type], shape.rows) : coded(shape.rows);
    /** @type {import("hyparquet").ColumnData[]} */
    const chunks = [];
    await parquetRead({ file, metadata, compressors, columns: [name], onChunk: (chunk) => chunks.push(chunk) });
    let row = 0;
    for (const { columnData } of chunks.sort((one, other) => one.rowStart - other.rowStart)) {
      for (const value of columnData) into.set(row++, value);
    }
    if (row !== shape.rows) throw new RangeError("A column has another length than the file states.");
    return { name, ...into.result() };
  }

  async function columns() {
    const found = [];
    for (const field of fields) found.push(await column(field));
    return found;
  }
  return { shape, columns };
}

/** By its type alone. A list of words or of whole numbers may be tags. @param {SchemaTree} field */
function isNested({ element, children }) {
  if (!children.length) return false;
  const isList = element.converted_type === "LIST" || element.logical_type?.type === "LIST";
  const member = children[0]?.children[0];
  return !isList || !member || member.children.length > 0 || (member.element.type ?? "") in FLOATS;
}

/** @param {Float32ArrayConstructor | Float64ArrayConstructor} Floats @param {number} rows */
function floats(Floats, rows) {
  const values = new Floats(rows);
  return {
    set(/** @type {number} */ row, /** @type {number | null} */ value) {
      values[row] = value ?? Number.NaN;
    },
    result: () => ({ floats: values }),
  };
}

/** Each row's code, and each code's value as JSON. @param {number} rows */
function coded(rows) {
  const codes = new Int32Array(rows);
  /** @type {Map<unknown, number>} */
  const book = new Map();
  /** @type {string[]} */
  const values = [];
  return {
    set(/** @type {number} */ row, /** @type {unknown} */ value) {
      const key = typeof value === "object" ? asJson(value) : value;
      if (!book.has(key)) book.set(key, values.push(asJson(value)) - 1);
      codes[row] = book.get(key) ?? 0;
    },
    result: () => ({ codes, values: `[${values}]` }),
  };
}

/** JSON itself has no limit on whole numbers, though `JSON.stringify` has. @param {unknown} value @returns {string} */
function asJson(value) {
  if (typeof value === "bigint") return String(value);
  return Array.isArray(value) ? `[${value.map(asJson)}]` : JSON.stringify(value ?? null);
}

self.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data: port }) => {
  /** @type {ReturnType<typeof open> | undefined} */
  let opened;
  port.onmessage = async ({ data }) => {
    try {
      if (opened) return port.postMessage(await opened.columns());
      opened = open(data);
      port.postMessage(opened.shape);
    } catch {
      port.postMessage(null);
    }
  };
};
