/** The version that the build stamped on this page. */
export const pageVersion = () => document.querySelector("meta[name=version]")?.getAttribute("content") ?? undefined;
