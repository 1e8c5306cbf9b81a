/** The version that the build stamped on this page. */
export const pageVersion = () => document.querySelector("meta[name=version]")?.getAttribute("content") ?? undefined;

/** The address of the site's folder. */
export const siteRoot = () => new URL(".", location.href).href;

/** What the names of everything stored begin with. All Pages sites of one owner share an origin. */
export const storageScope = () => `breakroom ${new URL(".", location.href).pathname}`;
