// This package comes without types.
declare module "abortcontroller-polyfill/src/abortsignal-ponyfill.js" {
  export const AbortSignal: typeof globalThis.AbortSignal;
}
