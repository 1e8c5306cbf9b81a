// The start that Pyodide's documentation describes, loading the very wheel that the site ships.
import { loadPyodide } from "./pyodide.mjs";

const wheels = await (await fetch("wheels.json")).json();
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(wheels.micropip, location.href).href);
await pyodide.pyimport("micropip").install.callKwargs(new URL(wheels.engine, location.href).href, { deps: false });
pyodide.pyimport("breakroom.bridge");
postMessage("ready");
