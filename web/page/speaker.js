// Plays the notes that the handheld's synthesiser is asked for, sample for sample.

const BLOCK = 256; // The samples that share one level.
const FRACTION = 65536;
const FULL_SCALE = 32768;
const SECONDS_BETWEEN_TUNES = 0.3;
const MOST_SECONDS_LATE = 0.2;

export class Speaker {
  #context = null; // A browser allows sound only once the page has been touched.
  #sources = new Map(); // By voice.
  #last = { pageTime: -Infinity, soundTime: 0 };

  constructor() {
    // Opening the sound card can be slow, so the press is answered first.
    for (const type of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(type, () => setTimeout(() => this.#unlock()));
    }
  }

  /** Each note is as `describe` in the audio stand-ins gives it, and takes over its voice. */
  play(notes) {
    if (!notes.length) return;
    this.#unlock(); // A game controller's presses are not events.
    if (!this.#context) return;
    const start = this.#now();
    for (const note of notes) {
      const source = new AudioBufferSourceNode(this.#context, { buffer: bufferOf(note) });
      source.connect(this.#context.destination);
      source.start(start);
      this.#sources.get(note.voice)?.stop(start);
      this.#sources.set(note.voice, source);
    }
  }

  /** An open sound card costs power even in silence. */
  rest() {
    this.#sources.forEach((source) => source.stop());
    this.#sources.clear();
    if (this.#context?.state === "running") this.#context.suspend();
  }

  #unlock() {
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume();
  }

  /** The sound card's clock stands still while it wakes. A tune then starts late, but is whole. */
  #now() {
    const pageTime = performance.now() / 1000;
    const gap = pageTime - this.#last.pageTime;
    const inTime = gap < SECONDS_BETWEEN_TUNES ? this.#last.soundTime + gap : 0;
    const now = this.#context.currentTime;
    this.#last = { pageTime, soundTime: Math.min(Math.max(now, inTime), now + MOST_SECONDS_LATE) };
    return this.#last.soundTime;
  }
}

function bufferOf({ waveform, step, levels, sampleRate }) {
  const buffer = new AudioBuffer({ length: levels.length * BLOCK, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let count = 0; count < samples.length; count++) {
    const value = waveform[Math.floor(((count + 1) * step) / FRACTION) % waveform.length];
    samples[count] = Math.trunc((value * levels[Math.floor(count / BLOCK)]) / FRACTION) / FULL_SCALE;
  }
  return buffer;
}
