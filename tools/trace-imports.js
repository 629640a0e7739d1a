// Prints, as JSON, the files that Pyodide loads from a library zip while importing the given modules.
import { loadPyodide } from "pyodide";

const [archive, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: archive });
for (const name of modules) pyodide.pyimport(name);
console.log(
  pyodide.runPython(`
import json, sys
paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
json.dumps(sorted({path.partition(".zip/")[2] for path in paths if ".zip/" in path}))
`),
);
