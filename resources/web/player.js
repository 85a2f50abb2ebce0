// Where the reader is, and the ways to move. It knows nothing of grids or algorithms.

/** @typedef {[shown: number, hidden: number]} Stage The nodes with the answer, and without it. */
/** @typedef {[step: number, milliseconds: number, ...Stage]} Frame */
/** A run's steps. One that has beats shows them first, and each is a few stages in a row.
 * @typedef {{frames: Frame[], beats: Record<number, Stage[][]>, sampled: string,
 *    languages: [id: string, label: string][]}} Reel */
/** @typedef {{reel: number, step: number, until: number, leadsOn: boolean, title: string,
 *    note: number | null, answer: number | null, remarks: number | null, isText?: boolean,
 *    isHidden?: boolean, predicts?: boolean, round: Question[], questions: Question[]}} Slide */

/** @type {{slides: Slide[], reels: Reel[], beatMilliseconds: number}} */
let page;
let slideIndex = 0;
let frameIndex = 0;
let isHidden = false;
let isAnswered = false;
let language = "";
let speed = 1;
/** @type {{at: number, move: number} | null} Which beat is on show, and which of its stages. */
let beat = null;
/** @type {number | null} After a click on a miniature, the step whose miniatures stay on show. */
let shelf = null;
/** @type {object | null} */
let playing = null;

const slide = () => page.slides[slideIndex];
const reel = () => page.reels[slide().reel];
const lastIndex = () => reel().frames.length - 1;
const step = () => reel().frames[frameIndex][0];
const indexOf = (/** @type {number} */ step) => Math.max(0, reel().frames.findLastIndex((frame) => frame[0] <= step));
const beats = () => reel().beats[step()] ?? [];
const hasAnswer = () => slide().answer !== null;

/** @param {number} index */
function seek(index) {
  playing = beat = shelf = null;
  frameIndex = Math.max(0, Math.min(index, lastIndex()));
}

/** Plays the step's beats from this one on, if it has so many. @param {number} at */
function playBeat(at) {
  const moves = beats()[at]?.length;
  const own = (beat = moves ? { at, move: 0 } : null);
  const began = performance.now();
  const haste = matchMedia("(prefers-reduced-motion)").matches ? Infinity : 2;
  const tick = () => {
    if (!own || beat !== own) return;
    const share = (performance.now() - began + 1) / page.beatMilliseconds;
    own.move = Math.min(Math.floor(share * haste * moves), moves - 1);
    if (share >= 1) playBeat(at + 1);
    show();
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

const hasMoreBeats = () => !!beat && beat.at + 1 < beats().length;

function stepOn() {
  playing = null;
  if (beat && (hasMoreBeats() || frameIndex === lastIndex())) playBeat(beat.at + 1);
  else if (frameIndex < lastIndex()) {
    seek(frameIndex + 1);
    playBeat(0);
  }
}

/** @param {number} until @param {number} [mostMilliseconds] */
function play(until, mostMilliseconds = Infinity) {
  const { frames } = reel();
  const run = (playing = {});
  const haste = Math.max(1, (frames[until][1] - frames[frameIndex][1]) / mostMilliseconds);
  let time = frames[frameIndex][1];
  let clock = performance.now();
  const tick = () => {
    if (playing !== run) return;
    const before = frameIndex;
    const now = performance.now();
    time += beat ? 0 : Math.min(now - clock, 500) * haste * speed;
    clock = now;
    while (!beat && frameIndex < until && frames[frameIndex + 1][1] <= time) {
      ++frameIndex;
      shelf = null;
      if (speed <= 2) playBeat(0); // Whoever asks for a high speed does not want to wait for beats.
    }
    if (frameIndex === until) playing = null;
    if (frameIndex !== before || !playing) show();
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

/** @param {number} index */
function openSlide(index) {
  if (!page.slides[index]) return;
  slideIndex = index;
  isHidden = !!slide().isHidden;
  isAnswered = false;
  round = null;
  seek(indexOf(slide().step));
  if (slide().predicts) beginRound();
}

function showAnswer() {
  isAnswered = hasAnswer();
  isHidden = false;
}
