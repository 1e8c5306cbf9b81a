// Runs ahead of the engine's worker: see quick_start.py. The page is told nothing, and behaves as on an ordinary start.
{
  const { fetch, postMessage: post } = globalThis;
  caches.match = (address) => fetch(address, { cache: "no-store" });
  let restoring = false;
  globalThis.postMessage = (message) => {
    if (message.type === "ready" && !restoring) console.error("The tests' memory image was not used.");
    if (message.type === "restoring") restoring = true;
    else post(message);
  };
  addEventListener("message", ({ data }) => {
    if (data.type === "start") Object.assign(data, { useImage: true, origin: { ...data.origin, cached: true } });
  });
}
