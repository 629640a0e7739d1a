/** Pyodide's lock file with no packages in it. The build writes it in. */
declare const LOCK_FILE: string;
