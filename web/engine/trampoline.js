// Pyodide calls C functions through a small wasm-gc module, its "trampoline", which hangs or crashes Safari on iOS 18
// (WebKit bug 293113). If that module does not compile, Pyodide uses a JavaScript one, which is safe.

const LARGEST_TRAMPOLINE = 4096; // In bytes. It is a few hundred, and larger modules are not worth searching.

/**
 * Make the wasm-gc trampoline fail to compile. A worker cannot tell an iPad from a Mac, so this goes by age: a browser
 * that has `WebAssembly.Suspending` is newer than the fault.
 */
export function avoidWasmTrampoline() {
  if ("Suspending" in WebAssembly) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes, ...rest]) {
      if (bytes.byteLength <= LARGEST_TRAMPOLINE && new TextDecoder().decode(bytes).includes("trampoline_call")) {
        throw new WebAssembly.CompileError("The wasm-gc trampoline is not safe in this browser.");
      }
      return Reflect.construct(Module, [bytes, ...rest]);
    },
  });
}
