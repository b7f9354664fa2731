// A bell and a punch, synthesised. They sound only if the link says so.

import { isOn } from "../overlay.js";

const BELL_PARTIALS = [660, 1585, 2700, 3790];
const LINGER_MS = 4000;

let audio;
let hush;

function tone({ hertz, toHertz, volume, seconds, after = 0 }) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  const at = audio.currentTime + after;
  const voice = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio);
  if (toHertz) voice.frequency.exponentialRampToValueAtTime(toHertz, at + seconds);
  envelope.gain.setValueAtTime(volume, at);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  voice.connect(envelope).connect(audio.destination);
  voice.start(at);
  voice.stop(at + seconds);
  clearTimeout(hush);
  hush = setTimeout(() => audio.suspend(), LINGER_MS); // A running context costs CPU, even silent.
}

export function bell(strokes) {
  for (let stroke = 0; stroke < strokes; stroke++) {
    for (const [n, hertz] of BELL_PARTIALS.entries()) {
      tone({ hertz, volume: 0.16 / (n + 1), seconds: 2 / (n + 1), after: stroke * 0.3 });
    }
  }
}

export const thud = () => tone({ hertz: 170, toHertz: 40, volume: 0.6, seconds: 0.3 });
