// The buttons, the keys, the mouse and fingers. This comes last, and starts the page.

/** By the id of its button. A key presses a button, and so works only while that is on show.
 * @type {Record<string, () => unknown>} */
const commands = {
  first: () => seek(0),
  back: () => seek(frameIndex - 1),
  forward: stepOn,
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
  again: () => turnTo(0, 0),
  leave: leaveRound,
  yes: () => answer(["yes"]),
  no: () => answer(["no"]),
  check: () => (question()?.kind === "number" ? answerNumber($("number").value) : answer(round?.picks ?? [])),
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

/** @type {Record<string, string>} */
const signOfPlace = { Period: ".", Comma: ",", BracketLeft: "[", BracketRight: "]" };

/** The key as the tables here name it, or nothing for one of the browser's own shortcuts.
 * @param {KeyboardEvent} event */
function keyOf({ key, code, altKey, ctrlKey, metaKey }) {
  if (metaKey || (ctrlKey && !altKey && key !== "Enter")) return "";
  // Some layouts need Option or AltGr to type a sign.
  if (altKey) return Object.values(signOfPlace).includes(key) ? key : "";
  // On a layout of another alphabet, a key counts as the Latin one in its place.
  const name = /^[ -~]+$/.test(key) ? key : (signOfPlace[code] ?? code.replace("Key", ""));
  return name.length === 1 ? name.toLowerCase() : name;
}

/** Moves the keyboard's place among the picks. @param {string} arrow */
function movePick(arrow) {
  const picks = all(".pick");
  const at = picks.findIndex((each) => each === document.activeElement);
  const down = Number(picks[0]?.parentElement?.dataset.down);
  const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down }[arrow] ?? 0;
  picks[at < 0 ? picks.length >> 1 : at + way]?.focus({ preventScroll: true });
}

/** Whether the key meant something. @param {KeyboardEvent} event */
function press(event) {
  const name = keyOf(event);
  if (openQuestion()?.kind === "number" && /^[\d-]$/.test(name)) $("number").focus({ preventScroll: true });
  const target = document.activeElement ?? document.body;
  const button = /** @type {HTMLInputElement | null} */ ($(buttonOfKey[name]));
  const isPress = name === " " || name === "Enter";
  if (name === "PageDown") goOn();
  else if (name === "PageUp") goBack();
  else if (target.matches("#number:enabled, select") && name !== "Escape") return false;
  else if (isPress && target.matches("button:enabled:focus-visible")) return false;
  else if (isPress && target.matches(".open .pick") && !event.ctrlKey) pick(nameOf(target));
  else if (name.startsWith("Arrow") && openQuestion()) movePick(name);
  else if (name === "[" || name === "]") {
    const list = /** @type {HTMLSelectElement} */ (document.getElementById("speed"));
    list.selectedIndex = Math.max(0, Math.min(list.selectedIndex + (name === "]" ? 1 : -1), list.length - 1));
    speed = Number(list.value);
  } else if (isPress && round && !openQuestion()) goOn();
  // A phone may have no room for the buttons of these two.
  else if (name === "Home" || name === "End" ? $("play").offsetParent : button?.offsetParent) commands[buttonOfKey[name]]();
  else return false;
  return true;
}

/** Only what the reader does in the page may move the focus, as it may be a part of another page.
 * A touch screen's keyboard would cover the grid, so there it waits to be asked for. */
function showAndAsk() {
  // A control that is disabled while it has the focus would swallow the keys.
  if (!openQuestion()) all("#quiz :is(#number, #check, #yes, #no):focus").forEach((control) => control.blur());
  show();
  if (openQuestion()?.kind === "number" && matchMedia("not (pointer: coarse)").matches) {
    $("number").focus({ preventScroll: true });
    $("number").select();
  }
}

/** @param {Element} link A call, or a miniature. */
function follow(link) {
  const from = link.closest(".asides") && (shelf ?? step());
  const wanted = Number(link.getAttribute("data-step"));
  seek(indexOf(wanted));
  if (from && from > step()) shelf = from;
}

function listenToClicks() {
  let firstClicked = "";
  addEventListener("click", (event) => {
    const clicked = /** @type {Element} */ (event.target);
    const target = clicked.closest("button, .pick, [data-step]");
    // The second half of a double click must not act on what the first has put in its place.
    const meaning = `${target?.id} ${target?.textContent}`;
    if (event.detail <= 1 || !firstClicked) firstClicked = meaning;
    if (!target) return showPointed(clicked.closest("[data-about]"));
    event.preventDefault();
    if (meaning !== firstClicked) return;
    if (target.matches(".pick")) pick(nameOf(target));
    else if (target.matches("button")) commands[target.id]();
    else if (!round) follow(target);
    // After a click, Space must still play, and not press that button again.
    if (event.detail > 0) /** @type {HTMLElement} */ (target).blur();
    showAndAsk();
  });
}

function listenToPointers() {
  const targetOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target);
  let touchedAt = NaN;
  addEventListener("pointerdown", (event) => {
    touchedAt = targetOf(event).closest(".room") && event.isPrimary && !round ? event.clientX : NaN;
  });
  addEventListener("pointerup", (event) => {
    if (!(Math.abs(event.clientX - touchedAt) > 40)) return;
    commands[event.clientX < touchedAt ? "forward" : "back"]();
    show();
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") showPointed(targetOf(event).closest("[data-about]"));
  });
}

function listen() {
  listenToClicks();
  listenToPointers();
  addEventListener("keydown", (event) => {
    if (!press(event)) return;
    event.preventDefault();
    showAndAsk();
  });
  addEventListener("hashchange", () => {
    openAddress();
    show();
  });
  $("scrub").addEventListener("input", () => {
    seek($("scrub").valueAsNumber);
    show();
  });
  for (const list of all("select")) {
    list.addEventListener("change", () => {
      if (list.id === "speed") speed = Number($("speed").value);
      else language = $("language").value;
      if (list.matches(":hover")) list.blur();
      show();
    });
  }
  new ResizeObserver(fitToScreen).observe($("main"));
  visualViewport?.addEventListener("resize", fitToScreen);
}

async function start() {
  const text = atob($("data").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  takeNodes(data);
  page = data;
  speed = Number($("speed").value);
  $("footer").hidden = false;
  $("slides").hidden = page.slides.length === 1;
  listen();
  openAddress();
  show();
}

start();
