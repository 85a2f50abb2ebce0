// The player of an exported page. Gridstep has drawn every step beforehand, as a tree of numbered
// nodes. This shows one tree at a time, and knows nothing of grids or algorithms.
"use strict";

/** @typedef {string | [tag: string, attributes: Record<string, string>, ...children: number[]]} Piece */
/** @typedef {[step: number, milliseconds: number, shown: number, hidden: number]} Frame */
/** @typedef {{step: number, kind: string, open: number, judged: number, prompt: string,
 *    value: string, right: string, wrong: string, skipped: string}} Question */
/** @typedef {{reel: number, step: number, until: number, leadsOn: boolean, title: string,
 *    note: string, answer: string, remarks: string, isText?: boolean,
 *    isHidden: boolean, predicts: boolean, questions: Question[]}} Slide */
/** @typedef {{picks: Set<number>, verdict?: "right" | "wrong" | "skipped", words?: string}} Turn */

/** @type {{nodes: Piece[], colours: Record<string, number[]>, slides: Slide[],
 *    reels: {frames: Frame[], sampled: string}[]}} */
let page;
let slideIndex = 0;
let frameIndex = 0;
let isHidden = false;
let isAnswered = false;
/** @type {{until: number, time: number, clock: number, haste: number} | null} */
let playing = null;
/** @type {{at: number, turns: Turn[]} | null} Past the last turn it shows the score. */
let round = null;
let addressTimer = 0;

const $ = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const slide = () => page.slides[slideIndex];
const reel = () => page.reels[slide().reel].frames;
const lastIndex = () => reel().length - 1;
const indexOf = (/** @type {number} */ step) => Math.max(0, reel().findLastIndex((frame) => frame[0] <= step));
const question = () => (round ? slide().questions[round.at] : undefined);
const openTurn = () => (round && question() && !round.turns[round.at].verdict ? round.turns[round.at] : null);
const grouped = (/** @type {number} */ number) => number.toLocaleString("en");

// Showing

/** @type {WeakMap<Node, number>} */
const shownAs = new WeakMap();

/** Fills a canvas from square blocks of letters, each of which stands for a colour.
 * @param {HTMLCanvasElement} canvas @param {number[]} blocks */
function fill(canvas, blocks) {
  const side = Number(canvas.dataset.block);
  const across = Math.ceil(canvas.width / side);
  const image = new ImageData(canvas.width, canvas.height);
  blocks.forEach((block, index) => {
    const letters = /** @type {string} */ (page.nodes[block]);
    const left = (index % across) * side;
    const top = Math.floor(index / across) * side;
    const width = Math.min(side, canvas.width - left);
    for (let i = 0; i < letters.length; ++i) {
      image.data.set(page.colours[letters[i]], 4 * ((top + Math.floor(i / width)) * canvas.width + left + (i % width)));
    }
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Gives an element these children, and leaves alone those that it has already.
 * @param {Element} parent @param {number[]} children */
function patch(parent, children) {
  const olds = [...parent.childNodes];
  olds.slice(children.length).forEach((old) => old.remove());
  children.forEach((child, index) => {
    const old = olds[index];
    const piece = page.nodes[child];
    if (old && shownAs.get(old) === child) return;
    const node = typeof piece === "string" ? new Text(piece) : elementFor(piece, old, parent);
    shownAs.set(node, child);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
}

/** @param {Exclude<Piece, string>} piece @param {Node | undefined} old @param {Element} parent */
function elementFor([tag, attributes, ...children], old, parent) {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = old instanceof Element && old.localName === tag ? old : document.createElementNS(space, tag);
  element.getAttributeNames().forEach((name) => name in attributes || element.removeAttribute(name));
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  if (element instanceof HTMLCanvasElement) fill(element, children);
  else patch(element, children);
  return element;
}

/** Sets a control's words, and hides one that has none. @param {string} id @param {string | false} words */
function say(id, words) {
  $(id).hidden = !words;
  if (words && $(id).textContent !== words) $(id).textContent = words;
}

function showTransport() {
  const [step, , shown, hidden] = reel()[frameIndex];
  const place = `Step ${grouped(step)} of ${grouped(reel()[lastIndex()][0])}`;
  patch($("main"), [isHidden ? hidden : shown]);
  $("main").className = "";
  Object.assign($("scrub"), { max: lastIndex(), value: frameIndex, ariaValueText: place });
  $("first").disabled = $("back").disabled = frameIndex === 0;
  $("last").disabled = $("forward").disabled = frameIndex === lastIndex();
  say("place", place);
  say("play", playing ? "Pause" : "Play");
  say("reveal", slide().isHidden && !slide().answer && (isHidden ? "Show answer" : "Hide answer"));
  say("predict", slide().questions.length > 0 && "Predict");
  say("sampled", page.reels[slide().reel].sampled);
}

/** @param {NonNullable<typeof round>} round */
function showRound({ at, turns }) {
  const asked = question();
  const { picks, verdict, words } = turns[Math.min(at, turns.length - 1)];
  const kind = asked && !verdict ? asked.kind : "";
  const count = (/** @type {string} */ sort) => turns.filter((turn) => turn.verdict === sort).length;
  const answered = count("right") + count("wrong");
  const skipped = count("skipped") ? ` You skipped ${count("skipped")}.` : "";
  const score = answered ? `Score: ${count("right")} of ${answered} right.${skipped}` : "That was the last question.";
  if (asked) {
    patch($("main"), [verdict ? asked.judged : asked.open]);
    $("main").className = `${verdict ? "judged" : "open"} ${verdict === "skipped" ? "" : asked.kind}`;
    all(".pick").forEach((pick, index) => pick.setAttribute("aria-checked", String(picks.has(index))));
  }
  say("prompt", asked ? asked.prompt : score);
  say("verdict", (asked && words) || false);
  $("verdict").className = verdict ?? "";
  say("hint", (kind === "one" && "Pick it on the grid.") || (kind === "many" && "Pick each on the grid, then"));
  $("yes").hidden = $("no").hidden = kind !== "yesno";
  $("number").hidden = kind !== "number";
  $("check").hidden = kind !== "number" && kind !== "many";
  $("again").hidden = !($("leave").hidden = !asked);
  say("go-on", (kind && "Skip") || (!asked && "Go on") || (at + 1 < turns.length && "Next question")
    || (answered ? "See the score" : "End the round"));
  $("go-on").className = kind ? "" : "primary";
  say("progress", !!asked && `Question ${at + 1} of ${turns.length}`);
}

function show() {
  say("title", slide().title);
  say("note", slide().note);
  say("answer", isAnswered && slide().answer);
  say("show-answer", !isAnswered && !round && !!slide().answer && "Show answer");
  say("remarks", slide().remarks);
  say("slide-number", `${slideIndex + 1} / ${page.slides.length}`);
  $("previous-slide").disabled = slideIndex === 0;
  $("next-slide").disabled = slideIndex + 1 === page.slides.length;
  $("quiz").hidden = !round;
  $("transport").hidden = !!round || !!slide().isText;
  if (round) showRound(round);
  else showTransport();

  for (const line of all(".lit")) {
    const box = /** @type {HTMLElement} */ (line.closest(".listing"));
    const below = line.offsetTop - box.scrollTop;
    if (below < 0 || below + line.offsetHeight > box.clientHeight) {
      box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
    }
  }
  if (!playing) {
    say("spoken", all(round ? "#quiz p:not([hidden])" : ".sentence").map((part) => part.textContent).join(" "));
  }
  // Browsers limit how often an address may change.
  clearTimeout(addressTimer);
  const address = `#${page.slides.length > 1 ? `slide=${slideIndex + 1}` : ""}`;
  const step = round ? "" : `${address === "#" ? "" : "&"}step=${reel()[frameIndex][0]}`;
  addressTimer = setTimeout(() => history.replaceState(null, "", address + step), 400);
}

// Moving

/** @param {number} index */
function seek(index) {
  playing = null;
  frameIndex = Math.max(0, Math.min(index, lastIndex()));
}

/** @param {number} until @param {number} [mostMilliseconds] */
function play(until, mostMilliseconds = Infinity) {
  const time = reel()[frameIndex][1];
  const haste = Math.max(1, (reel()[until][1] - time) / mostMilliseconds);
  const run = (playing = { until, time, haste, clock: performance.now() });
  const tick = () => {
    if (playing !== run) return;
    const now = performance.now();
    const before = frameIndex;
    run.time += Math.min(now - run.clock, 500) * run.haste * Number($("speed").value);
    run.clock = now;
    while (frameIndex < until && reel()[frameIndex + 1][1] <= run.time) ++frameIndex;
    if (frameIndex === until) playing = null;
    if (frameIndex !== before || !playing) show();
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

function beginRound() {
  playing = null;
  const turns = slide().questions.map(() => ({ picks: new Set() }));
  round = turns.length > 0 ? { at: 0, turns } : null;
}

/** @param {number} index */
function openSlide(index) {
  if (!page.slides[index]) return;
  slideIndex = index;
  isHidden = slide().isHidden;
  isAnswered = false;
  round = null;
  seek(indexOf(slide().step));
  if (slide().predicts) beginRound();
}

function openAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const step = fields.get("step")?.replaceAll(",", "");
  openSlide(page.slides[Number(fields.get("slide")) - 1] ? Number(fields.get("slide")) - 1 : 0);
  if (step) {
    round = null;
    seek(step === "end" ? lastIndex() : indexOf(Number(step)));
  }
}

/** @param {"right" | "wrong" | "skipped"} verdict @param {string} [said] @param {string} [why] */
function judge(verdict, said = "", why = "") {
  const turn = openTurn();
  const words = why || question()?.[verdict] || "";
  if (turn) Object.assign(turn, { verdict, words: words.replace("\uFFFC", () => said) });
}

/** Judges what was typed or said, or else what was picked. @param {string} [value] */
function answer(value = $("number").value) {
  const asked = question();
  const turn = openTurn();
  if (!asked || !turn) return;
  if (asked.kind === "number") {
    const digits = value.replace(/[\s,_]/g, "").replace("−", "-");
    if (!/^[+-]?\d+$/.test(digits)) turn.words = "Type a whole number.";
    else judge(String(BigInt(digits)) === asked.value ? "right" : "wrong", BigInt(digits).toLocaleString("en"));
  } else if (asked.kind === "yesno") {
    judge(value === asked.value ? "right" : "wrong", value);
  } else {
    const picked = all(".pick").filter((_, index) => turn.picks.has(index));
    const why = picked.find((pick) => pick.dataset.wrong)?.dataset.wrong;
    const isRight = !why && picked.length === (asked.kind === "one" ? 1 : all('.pick[data-wrong=""]').length);
    const names = picked.map((pick) => pick.getAttribute("aria-label") ?? "");
    judge(isRight ? "right" : "wrong", new Intl.ListFormat("en-GB").format(names) || "none", why);
  }
}

/** @param {Element} element */
function pick(element) {
  const turn = openTurn();
  const index = all(".pick").findIndex((each) => each === element);
  if (turn && !turn.picks.delete(index)) turn.picks.add(index);
  if (question()?.kind === "one") answer();
}

/** Moves the keyboard's place among the picks. @param {number} right @param {number} down */
function movePick(right, down) {
  const picks = all(".pick");
  const at = picks.findIndex((each) => each === document.activeElement);
  const next = at < 0 ? picks.length >> 1 : at + right + down * Number(picks[at].parentElement?.dataset.down);
  picks[next]?.focus();
}

function leaveRound() {
  if (round) seek(indexOf(slide().questions[Math.min(round.at, round.turns.length - 1)].step));
  round = null;
}

// The last step tells a hidden answer, so it waits for the press that reveals that.
const endOfStretch = () => indexOf(slide().until) - Number(isHidden && !slide().leadsOn);
const isWalked = () => endOfStretch() - indexOf(slide().step) <= 12;

function showAnswer() {
  isAnswered = true;
  isHidden = false;
}

/** What a clicker's one button does: whatever comes next. */
function goOn() {
  const until = endOfStretch();
  const wasAsking = !!round;
  if (openTurn()) return judge("skipped");
  if (round && question()) {
    $("number").value = "";
    return void ++round.at;
  }
  leaveRound();
  if (slide().answer) return isAnswered ? openSlide(slideIndex + 1) : showAnswer();
  if (page.slides.length === 1 && !isHidden) seek(frameIndex + 1);
  else if (slide().leadsOn && (wasAsking || frameIndex + 1 >= until)) openSlide(slideIndex + 1);
  else if (frameIndex < until && playing) seek(until);
  else if (frameIndex < until && !isWalked()) play(until, 10000);
  else if (frameIndex < until) seek(frameIndex + 1);
  else if (!isHidden) openSlide(slideIndex + 1);
  else {
    isHidden = false;
    seek(lastIndex());
  }
}

/** Takes back a press of that button. */
function goBack() {
  const start = indexOf(slide().step);
  if (isAnswered) openSlide(slideIndex);
  else if (round && (round.at > 0 || !openTurn())) {
    if (openTurn() || !question()) --round.at;
    else round.turns[round.at] = { picks: new Set() };
  } else if (!round && slide().isHidden && !isHidden && !slide().leadsOn && frameIndex === lastIndex()) {
    isHidden = true;
    seek(Math.max(start, frameIndex - 1));
  } else if (page.slides.length === 1) seek(frameIndex - 1);
  else if (!round && frameIndex > start) {
    if (isWalked() && !slide().predicts) seek(frameIndex - 1);
    else openSlide(slideIndex);
  } else if (slideIndex > 0) {
    openSlide(slideIndex - 1);
    if (slide().answer) {
      round = null;
      showAnswer();
    } else if (!slide().leadsOn) {
      round = null;
      isHidden = false;
      seek(lastIndex());
    } else if (!round && isWalked()) seek(Math.max(frameIndex, endOfStretch() - 1));
  }
}

// The controls

/** By the id of its button. A key presses a button, and so works only while that is on show.
 * @type {Record<string, () => unknown>} */
const commands = {
  first: () => seek(0),
  back: () => seek(frameIndex - 1),
  forward: () => seek(frameIndex + 1),
  last: () => seek(lastIndex()),
  play() {
    const wasPlaying = !!playing;
    seek(frameIndex === lastIndex() ? 0 : frameIndex);
    if (!wasPlaying) play(lastIndex());
  },
  reveal() {
    // The answer is at the run's end. Hiding it goes back to the step that asked for it.
    isHidden = !isHidden;
    seek(isHidden ? indexOf(slide().step) : lastIndex());
  },
  "show-answer": showAnswer,
  predict: beginRound,
  again: beginRound,
  leave: leaveRound,
  yes: () => answer("yes"),
  no: () => answer("no"),
  check: () => answer(),
  "go-on": goOn,
  "next-slide": () => openSlide(slideIndex + 1),
  "previous-slide": () => openSlide(slideIndex - 1),
};

/** @type {Record<string, string>} */
const buttonOfKey = {
  Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last", " ": "play",
  h: "reveal", p: "predict", y: "yes", n: "no", Enter: "check", Escape: "leave",
  ".": "next-slide", ",": "previous-slide",
};

/** Whether the key meant something. @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  // On a layout of another alphabet, a key counts as the Latin one in its place.
  const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const name = key.length === 1 ? key.toLowerCase() : key;
  const button = /** @type {HTMLElement | null} */ ($(buttonOfKey[name]));
  const isPress = name === " " || name === "Enter";
  if (name === "PageDown") goOn();
  else if (name === "PageUp") goBack();
  else if (target.matches("#number, select") && name !== "Escape" && name !== ".") return false;
  else if (isPress && target.matches("button:focus-visible")) return false;
  else if (isPress && target.matches(".open .pick") && !event.ctrlKey) pick(target);
  else if (name.startsWith("Arrow") && openTurn()) {
    movePick(Number(name === "ArrowRight") - Number(name === "ArrowLeft"), Number(name === "ArrowDown") - Number(name === "ArrowUp"));
  } else if (name === "[" || name === "]") {
    const speed = /** @type {HTMLSelectElement} */ (document.getElementById("speed"));
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + (name === "]" ? 1 : -1), speed.length - 1));
  } else if (button?.offsetParent) commands[button.id]();
  else if (isPress && round && !openTurn()) goOn();
  else return false;
  return true;
}

function showAndAsk() {
  show();
  if (round && !$("number").hidden) $("number").focus();
}

function listen() {
  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest("button, .pick, [data-step]");
    if (!target) return;
    event.preventDefault();
    if (target.matches(".pick")) pick(target);
    else if (target.matches("button")) commands[target.id]();
    else if (!round) seek(indexOf(Number(target.getAttribute("data-step"))));
    // After a click, Space must still play, and not press that button again.
    if (event.detail > 0) /** @type {HTMLElement} */ (target).blur();
    showAndAsk();
  });
  addEventListener("keydown", (event) => {
    const isBrowsers = event.metaKey || (event.key !== "Enter" && event.ctrlKey !== event.altKey);
    if (!isBrowsers && press(event)) {
      event.preventDefault();
      showAndAsk();
    }
  });
  addEventListener("hashchange", () => {
    openAddress();
    showAndAsk();
  });
  $("scrub").addEventListener("input", () => {
    seek($("scrub").valueAsNumber);
    show();
  });
  $("speed").addEventListener("change", () => $("speed").matches(":hover") && $("speed").blur());

  let touchedAt = NaN;
  addEventListener("pointerdown", (event) => {
    const isOnBoard = /** @type {Element} */ (event.target).closest(".board");
    touchedAt = isOnBoard && event.isPrimary && !round ? event.clientX : NaN;
  });
  addEventListener("pointerup", (event) => {
    if (Math.abs(event.clientX - touchedAt) > 40) {
      seek(frameIndex + Math.sign(touchedAt - event.clientX));
      show();
    }
  });
}

async function start() {
  const bytes = Uint8Array.from(atob($("data").textContent ?? ""), (letter) => letter.charCodeAt(0));
  page = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  $("footer").hidden = false;
  $("slides").hidden = page.slides.length === 1;
  listen();
  openAddress();
  showAndAsk();
}

start();
