/** Filled in by the build: a hash of the whole site, the main script, and the files to cache with their hashes. */
declare const SITE: { version: string; script: string; files: Record<string, string> };
