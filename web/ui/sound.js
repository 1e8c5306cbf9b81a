// Quiet sounds, synthesised on the spot.

/** Each note is its pitch in hertz, when it starts and how long it lasts in seconds.
 * @satisfies {Record<string, [number, number, number][]>} */
const TUNES = {
  move: [[260, 0, 0.07]],
  hit: [
    [180, 0, 0.09],
    [110, 0.1, 0.18],
  ],
  surprise: [
    [440, 0, 0.09],
    [622, 0.09, 0.2],
  ],
  lowTime: [
    [880, 0, 0.08],
    [880, 0.16, 0.08],
  ],
  refusal: [[140, 0, 0.12]],
  win: [
    [523, 0, 0.16],
    [659, 0.12, 0.16],
    [784, 0.24, 0.16],
    [1047, 0.36, 0.4],
  ],
  loss: [
    [392, 0, 0.2],
    [330, 0.18, 0.2],
    [262, 0.36, 0.4],
  ],
};
const VOLUME = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @type {(tune: keyof typeof TUNES) => void} */
export const sound = (tune) => {
  if (document.documentElement.dataset.sound === "off" || !navigator.userActivation?.hasBeenActive) return;
  // Opening the audio device can take tens of milliseconds, so it waits until the move has been painted.
  setTimeout(() => {
    audio ??= new AudioContext();
    audio.resume();
    for (const [frequency, delay, length] of TUNES[tune]) {
      const start = audio.currentTime + delay;
      const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
      volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(start + length);
    }
  }, 30);
};
