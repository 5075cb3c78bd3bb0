// Plays the game's sounds. The audio device is opened by the first one, so a silent game never asks for it.
const buffers = new Map();
let audio;

export function playSound(name, bytes, sampleRate) {
  try {
    audio ??= new AudioContext();
  } catch {
    return;
  }
  if (!buffers.has(name)) {
    const samples = Float32Array.from(new Int16Array(bytes.toJs().buffer), (value) => value / 32768);
    buffers.set(name, new AudioBuffer({ length: samples.length, sampleRate }));
    buffers.get(name).copyToChannel(samples, 0);
  }
  audio.resume();
  // Until a first press the browser blocks sound, and would play all that had queued at once.
  if (audio.state !== "running" && !navigator.userActivation?.hasBeenActive) return;
  const source = new AudioBufferSourceNode(audio, { buffer: buffers.get(name) });
  source.connect(audio.destination);
  source.start();
}
