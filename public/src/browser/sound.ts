// Short synthesised sounds, each with its vibration.

import { audio } from "./audio.ts";

/** A voice: its wave ("noise" is filtered noise), start and length in seconds, pitch from and to, and volume. */
type Voice = [OscillatorType | "noise", number, number, number, number, number];

const tune = (pitches: number[], gap: number): Voice[] =>
  pitches.map((pitch, index) => ["triangle", index * gap, gap * 2.5, pitch, pitch, 0.2]);

const SOUNDS = {
  place: { voices: [["triangle", 0, 0.09, 240, 150, 0.3]], vibration: [8] },
  refuse: { voices: [["square", 0, 0.14, 140, 110, 0.06]], vibration: [15, 40, 15] },
  miss: {
    voices: [
      ["sine", 0, 0.12, 300, 750, 0.15],
      ["noise", 0.04, 0.35, 3000, 700, 0.16],
    ],
  },
  hit: {
    voices: [
      ["sine", 0, 0.3, 140, 45, 0.5],
      ["noise", 0, 0.4, 1600, 150, 0.5],
    ],
    vibration: [45],
  },
  sunk: {
    voices: [
      ["noise", 0, 1, 1800, 70, 0.55],
      ["sawtooth", 0.15, 0.8, 190, 45, 0.12],
    ],
    vibration: [70, 50, 160],
  },
  ownShipHit: {
    voices: [
      ["noise", 0, 0.55, 900, 60, 0.6],
      ["square", 0, 0.3, 95, 50, 0.14],
    ],
    vibration: [110, 40, 60],
  },
  shipLost: {
    voices: [
      ["noise", 0, 1.2, 900, 50, 0.6],
      ["sawtooth", 0.3, 0.35, 311, 294, 0.09],
      ["sawtooth", 0.65, 0.6, 233, 196, 0.09],
    ],
    vibration: [160, 50, 320],
  },
  /** A ping and its two echoes. */
  sonar: { voices: [0, 1, 2].map((nth) => ["sine", nth * 0.25, 0.7, 1480, 1440, 0.2 / 3 ** nth]), vibration: [12] },
  torpedo: {
    voices: [
      ["noise", 0, 0.6, 400, 2600, 0.3],
      ["sawtooth", 0, 0.55, 70, 170, 0.14],
    ],
    vibration: [25],
  },
  /** Five guns. */
  barrage: {
    voices: [0, 1, 2, 3, 4].map((nth) => ["noise", nth * 0.06, 0.14, 1100, 120, 0.45]),
    vibration: [20, 40, 20],
  },
  /** Three rising pings, for the side that needs one more hit. */
  matchPoint: { voices: [880, 1175, 1568].map((pitch, nth) => ["sine", 0.4 + nth * 0.13, 0.4, pitch, pitch, 0.13]) },
  /** A heartbeat, for the side that is one hit from losing. */
  matchPointAgainst: { voices: [0.4, 0.6, 1.1, 1.3].map((start) => ["triangle", start, 0.18, 190, 70, 0.55]) },
  turn: { voices: [["sine", 0.3, 0.45, 1175, 1165, 0.1]] },
  notice: { voices: tune([659, 880], 0.09), vibration: [25] },
  matched: { voices: tune([523, 784, 523, 784, 1047], 0.12), vibration: [120, 80, 120] },
  hurry: { voices: [0, 0.18, 0.36].map((start) => ["square", start, 0.09, 988, 988, 0.07]), vibration: [30, 150, 30] },
  tick: { voices: [["square", 0, 0.06, 988, 988, 0.07]] },
  /** A ship's horn. */
  horn: { voices: [147, 185, 220].map((pitch) => ["sawtooth", 0, 1.1, pitch, pitch, 0.1]), vibration: [200] },
  /** Three ships come up, one after another. */
  surfacing: { voices: [262, 330, 392].map((pitch, nth) => ["sine", 1 + nth * 0.6, 0.7, pitch / 2, pitch * 2, 0.2]) },
  quietWin: { voices: tune([523, 784], 0.14), vibration: [60] },
  win: { voices: tune([392, 523, 659, 784, 659, 784, 1047, 1047], 0.13), vibration: [60, 60, 60, 60, 180] },
  loss: { voices: tune([392, 349, 311, 233], 0.22), vibration: [220] },
} satisfies Record<string, { voices: Voice[]; vibration?: number[] }>;

export type Sound = keyof typeof SOUNDS;

let noiseBuffer: AudioBuffer | undefined;

function playVoice(context: AudioContext, [wave, delay, length, from, to, volume]: Voice) {
  const [start, end] = [context.currentTime + delay, context.currentTime + delay + length];
  const envelope = new GainNode(context);
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  const pitched = wave === "noise" ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(context.destination);
  const source = pitched instanceof OscillatorNode ? pitched : noise(context);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

/** Half a second of noise is generated once, and looped. */
function noise(context: AudioContext) {
  if (!noiseBuffer) {
    noiseBuffer = new AudioBuffer({ length: context.sampleRate / 2, sampleRate: context.sampleRate });
    const samples = noiseBuffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer: noiseBuffer, loop: true });
}

export function play(name: Sound) {
  if (!audio) return;
  const sound = SOUNDS[name];
  // A suspended context would save the sounds up, and play them all at once.
  if (audio.state === "running") for (const voice of sound.voices) playVoice(audio, voice);
  if ("vibration" in sound) navigator.vibrate?.(sound.vibration);
}
