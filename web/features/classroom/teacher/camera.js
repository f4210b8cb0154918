// Reads QR codes from the device's camera.
import library from "jsqr";

/** Its declarations do not match its bundle, which exports the function itself. */
const jsQR = /** @type {typeof library.default} */ (/** @type {unknown} */ (library));

const LOOK_EVERY_MS = 120;
/** Pixels on the longer side. More only slows a phone down. */
const SHARPNESS = 960;

/** @param {HTMLVideoElement} video @param {CanvasRenderingContext2D} context */
function codeInView(video, context) {
  const { videoWidth, videoHeight } = video;
  if (videoWidth === 0) return undefined;
  const scale = Math.min(1, SHARPNESS / Math.max(videoWidth, videoHeight));
  const [width, height] = [videoWidth, videoHeight].map((length) => Math.round(scale * length));
  Object.assign(context.canvas, { width, height });
  context.drawImage(video, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}

/**
 * Rejects if there is no camera to be had.
 * @param {HTMLVideoElement} video It shows what the camera sees.
 * @param {(text: string) => unknown} seen Called for as long as a code stays in view.
 * @param {AbortSignal} signal Turns the camera off.
 */
export async function watchForCodes(video, seen, signal) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1280 } },
  });
  const context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  video.srcObject = stream;
  try {
    while (!signal.aborted) {
      const text = codeInView(video, context);
      if (text) seen(text);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
