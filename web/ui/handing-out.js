export { download } from "./download.js";
export { linkBox } from "./link-box.js";
