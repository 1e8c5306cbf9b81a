/** The version that the build stamped on this page. */
export const pageVersion = () => document.querySelector("meta[name=version]")?.getAttribute("content") ?? undefined;

/** The address of the site's folder. */
export const siteRoot = () => new URL(".", location.href).href;
