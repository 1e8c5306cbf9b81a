// QR codes: drawn for the other device's camera, and read with this one's.

import encodeQR from "qr";
import { fetched } from "../../../engine/error.js";
import { say } from "../../../ui/words.js";

const QUIET_MODULES = 4;
const FRAME_MS = 120;
const WIDEST_FRAME = 1280;

/** The camera cannot be used. The message says why, and what to do instead. */
export class CameraError extends Error {}

/** Dark on light in both themes, since many readers take nothing else. @param {HTMLCanvasElement} canvas @param {string} text */
export function drawQr(canvas, text) {
  const modules = encodeQR(text, "raw", { ecc: "low", border: QUIET_MODULES });
  const scale = 8;
  canvas.width = canvas.height = modules.length * scale;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "black";
  for (const [y, row] of modules.entries()) {
    for (const [x, dark] of row.entries()) if (dark) context.fillRect(x * scale, y * scale, scale, scale);
  }
}

/** Open the camera until the signal aborts. @param {AbortSignal} signal */
export async function openCamera(signal) {
  if (!navigator.mediaDevices)
    throw new CameraError(say("The camera works only on an https address. Use a link instead."));
  const video = { facingMode: "environment", width: { ideal: WIDEST_FRAME } };
  const stream = await navigator.mediaDevices.getUserMedia({ video }).catch((error) => {
    throw new CameraError(
      error.name === "NotAllowedError"
        ? say("The camera is blocked. Allow it in the browser's settings for this site, or use a link instead.")
        : say("No camera could be started: there is none, or another app has it. Use a link instead."),
    );
  });
  const stop = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  return stream;
}

/**
 * Show the camera in a video element, and yield the text of each QR code that it sees, until the signal aborts.
 * @param {HTMLVideoElement} video @param {AbortSignal} signal
 */
export async function* scanQr(video, signal) {
  video.srcObject = await openCamera(signal);
  const { default: decodeQR } = await fetched(import("qr/decode.js")); // Large, and seldom needed.
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  while (context && !signal.aborted) {
    const text = video.videoWidth ? readFrame(video, context, decodeQR) : null;
    if (text) yield text;
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
}

/** @param {HTMLVideoElement} video @param {CanvasRenderingContext2D} context @param {(image: ImageData) => string} decode */
function readFrame(video, context, decode) {
  const { canvas } = context;
  canvas.width = Math.min(video.videoWidth, WIDEST_FRAME);
  canvas.height = Math.round((canvas.width * video.videoHeight) / video.videoWidth);
  context.drawImage(video, 0, 0, canvas.width, canvas.height);
  try {
    return decode(context.getImageData(0, 0, canvas.width, canvas.height));
  } catch {
    return null; // Most frames hold no code.
  }
}
