// Quiet sounds, synthesised on the spot. Each game's own are beside its painter.

/**
 * @typedef {object} Note times are in seconds
 * @property {number} pitch in hertz; for noise, the middle of its band
 * @property {number} length
 * @property {number} [to] the pitch that it glides to
 * @property {number} [at]
 * @property {OscillatorType | "noise"} [wave]
 * @property {number} [loud] against the usual volume
 */

/** @type {(pitches: number[], step: number) => Note[]} */
const tune = (pitches, step) =>
  pitches.map((pitch, index) => ({ pitch, at: index * step, length: index === pitches.length - 1 ? 0.4 : step * 1.2 }));

const SIGNALS = {
  lowTime: [0, 0.16].map((at) => ({ pitch: 880, at, length: 0.08 })),
  refusal: [{ pitch: 140, length: 0.12 }],
  win: tune([523, 659, 784, 1047], 0.12),
  loss: tune([392, 330, 262], 0.18),
};
const VOLUME = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @type {(context: BaseAudioContext, length: number) => AudioBufferSourceNode} */
const hiss = (context, length) => {
  const buffer = context.createBuffer(1, Math.ceil(length * context.sampleRate), context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 4 * Math.random() - 2));
  return new AudioBufferSourceNode(context, { buffer });
};

/** @type {(context: BaseAudioContext, note: Note) => void} */
export const schedule = (context, { pitch, to = pitch, at = 0, length, wave = "triangle", loud = 1 }) => {
  const start = context.currentTime + at;
  const tuned =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: wave });
  const source = tuned instanceof OscillatorNode ? tuned : hiss(context, length);
  if (source !== tuned) source.connect(tuned);
  tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME * loud, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  tuned.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + length);
};

/** @type {(what: Note[] | keyof typeof SIGNALS) => void} */
export const sound = (what) => {
  if (document.documentElement.dataset.sound === "off" || navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device can take tens of milliseconds, so it waits until the move has been painted.
  setTimeout(() => {
    audio ??= new AudioContext();
    audio.resume();
    for (const note of typeof what === "string" ? SIGNALS[what] : what) schedule(audio, note);
  }, 30);
};
