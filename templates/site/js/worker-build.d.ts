// outputs/site/offline.py writes this above worker.js.
declare const BUILD: { version: string; files: string[]; hashes: string[] };
