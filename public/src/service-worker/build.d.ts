/**
 * Filled in by the build: a hash of the whole site, the main script, the files to cache with their hashes, and the first
 * segment of each static page's address.
 */
declare const SITE: { version: string; script: string; files: Record<string, string>; staticPages: string[] };
