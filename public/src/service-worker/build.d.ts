/** The build fills it in: a hash of the whole site, the page's main script, and the files to keep, with their hashes. */
declare const SITE: { version: string; script: string; files: Record<string, string> };
