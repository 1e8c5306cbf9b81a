// Prints, as JSON, the names of what the oldest supported browsers lack, from MDN's table of browser support.
import { readFileSync } from "node:fs";

const read = (/** @type {string} */ path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const table = read("../../node_modules/@mdn/browser-compat-data/data.json");
const floor = read("../../py/tools/site/browsers.json");

/** @type {(feature: any) => boolean} */
const isSupported = (feature) =>
  Object.entries(floor).every(([browser, version]) =>
    [feature.__compat.support[browser]].flat().some((/** @type {any} */ support) => {
      const added = Number.parseFloat(String(support.version_added).replace("≤", ""));
      const removed = Number.parseFloat(support.version_removed ?? "Infinity");
      return !support.flags && added <= Number(version) && Number(version) < removed;
    }),
  );

/** @type {(group: any) => [string, any][]} */
const featuresOf = (group) =>
  Object.entries(group)
    .filter(([, each]) => each.__compat)
    .map(([name, each]) => [name.replace("_static", ""), each]);

/** @type {(features: [string, any][]) => string[]} */
const lacking = (features) => {
  const supported = new Set(features.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  return [...new Set(features.map(([name]) => name))].filter((name) => !supported.has(name));
};

const owners = [...featuresOf(table.api), ...featuresOf(table.javascript.builtins)];
const members = owners.flatMap(([, owner]) => featuresOf(owner));
/** @type {[string, any][]} */
const qualified = owners.flatMap(([ownerName, owner]) =>
  featuresOf(owner).map(([name, member]) => /** @type {[string, any]} */ ([`${ownerName}.${name}`, member])),
);

console.log(
  JSON.stringify({
    globals: lacking(owners),
    qualified: lacking(qualified),
    members: lacking(members), // A name counts only if no object at all has it in those browsers.
    properties: lacking(featuresOf(table.css.properties)),
    selectors: lacking(featuresOf(table.css.selectors)),
    atRules: lacking(featuresOf(table.css["at-rules"])),
    functions: lacking([...featuresOf(table.css.types), ...featuresOf(table.css.types.color)]),
    attributes: lacking(featuresOf(table.html.global_attributes)),
  }),
);
