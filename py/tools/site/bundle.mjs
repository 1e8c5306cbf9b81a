// Bundles the scripts and styles of a checkout, lowered for the oldest browsers that browsers.json names.
// Usage: node bundle.mjs CHECKOUT FOLDER. It writes into FOLDER, and prints esbuild's metafile, which lists every import.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import * as lightningcss from "lightningcss";

const TYPEFACE = "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2";
const [checkout, out] = process.argv.slice(2).map((path) => resolve(path));
/** @type {[string, string][]} */
const browsers = Object.entries(JSON.parse(readFileSync(new URL("browsers.json", import.meta.url), "utf8")));

/** Nothing is minified, so that a player's stack trace can be read. @param {esbuild.BuildOptions} options */
const bundleScripts = (options) =>
  esbuild.build({
    absWorkingDir: checkout,
    nodePaths: [fileURLToPath(new URL("../../../node_modules", import.meta.url))],
    outdir: join(out, "web"),
    entryNames: "[name]",
    bundle: true,
    format: "esm",
    charset: "utf8",
    target: browsers.map(([name, version]) => name + version),
    logLevel: "silent",
    ...options,
    metafile: true,
  });

/** The shared sheets, and then each game's own. */
function bundleStyles() {
  const boards = join(checkout, "web/boards");
  const own = readdirSync(boards, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".css"));
  const sheets = [join(checkout, "web/styles/index.css"), ...own.sort().map((path) => join(boards, path))];
  const targets = Object.fromEntries(
    browsers.map(([name, version]) => {
      const [major, minor = 0] = version.split(".").map(Number);
      return [name, (major << 16) | (minor << 8)];
    }),
  );
  targets.ios_saf = targets.safari;
  const lowered = sheets.map((filename) => lightningcss.bundle({ filename, targets }).code);
  writeFileSync(join(out, "web/styles.css"), Buffer.concat(lowered));
  copyFileSync(new URL(`../../../node_modules/${TYPEFACE}`, import.meta.url), join(out, "web/fredoka.woff2"));
}

try {
  const builds = await Promise.all([
    bundleScripts({ entryPoints: ["web/startup.js", "web/main.js"], splitting: true }),
    bundleScripts({ entryPoints: ["web/engine/worker.js"] }),
    bundleScripts({ entryPoints: ["web/launch.js"], format: "iife", external: ["./startup.js", "./main.js"] }),
    bundleScripts({ entryPoints: ["web/check-browser.js"], format: "iife", target: "es2015" }),
    bundleScripts({ entryPoints: ["web/offline/service-worker.js"], format: "iife", outdir: out }),
  ]);
  bundleStyles();
  const inputs = Object.assign({}, ...builds.map(({ metafile }) => metafile.inputs));
  const outputs = Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs));
  console.log(JSON.stringify({ inputs, outputs }));
} catch (error) {
  const { message, fileName, loc } = /** @type {Error & { fileName?: string, loc?: { line: number } }} */ (error);
  console.error(fileName ? `${fileName}:${loc?.line}: ${message}` : message); // esbuild's message names the place.
  process.exit(1);
}
