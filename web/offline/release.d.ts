/** The build writes this at the top of the service worker. `files` is keyed by path from the site's root. */
declare const RELEASE: { version: string; files: Record<string, { size: number; sha256: string }> };
