// Makes one memory image of a built site, starts from it again and again, and prints what chance gave each start.
// Usage: node tests/shipped/restarts.mjs SITE COUNT
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { makeImage, restorePython } from "../../web/engine/python.js";

const DRAW_LOTS = `
import json, random
from breakroom.bridge import handle
from breakroom.bridge.tables import TABLES

def table(**request):
    return TABLES[json.loads(handle(json.dumps(request)))["result"]["table"]]

tables = len(TABLES)
local = table(command="new", game="line")
side = table(command="peer_host", game="line").play.peer.side
tossed = [table(command="new", game="breakout", opponent="computer", level=1, side="toss") for _ in range(40)]
json.dumps({
    "tables": tables,
    "id": local.match.tags["Id"],
    "deal": " ".join(local.match.actions + table(command="new", game="line").match.actions),
    "friendId": side.record.tags["Id"],
    "salt": repr(side.notes.secrets.salt),
    "tosses": repr([each.seating.sitters for each in tossed]),
    "random": random.random(),
})
`;

setFlagsFromString("--liftoff-only"); // Optimising the WebAssembly would cost more than it gives.
const [site, count] = process.argv.slice(2);
const folder = `${resolve(site)}/runtime/`;
const read = (/** @type {string} */ name) => readFile(folder + name);

try {
  const runtime = { folder, read, index: JSON.parse(String(await read("index.json"))) };
  const image = await makeImage(runtime);
  for (let start = 0; start < Number(count); start++) {
    const { pyodide } = await restorePython(runtime, image);
    console.log(pyodide.runPython(DRAW_LOTS));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error); // Node would print Pyodide's whole source line.
  process.exit(1);
}
