/** Pyodide's lock file with no packages in it. The build writes it in. */
declare const LOCK_FILE: string;
/** Where in the library's zip its last payload belongs. */
declare const READERS_AT: number;
