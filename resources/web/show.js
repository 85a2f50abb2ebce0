// Makes the document show where the reader is.

const $ = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const grouped = (/** @type {number | bigint} */ number) => number.toLocaleString("en");
const nameOf = (/** @type {Element} */ choice) => choice.getAttribute("aria-label") ?? "";

/** @type {Question | undefined} The one that the number box was last made ready for. */
let typedFor;

/** Gives a part its words or its node, and hides one that has neither.
 * @param {string} id @param {string | number | false | null | undefined} words */
function say(id, words) {
  $(id).hidden = !words && words !== 0;
  if (typeof words === "number") patch($(id), [words]);
  else if ($(id).textContent !== (words || "")) $(id).textContent = words || "";
}

/** @param {Stage} stage */
const showStage = (stage) => patch($("main"), [stage[Number(isHidden)]]);

/** @param {number} index */
function showFrame(index) {
  const [, , ...stage] = reel().frames[index];
  showStage(stage);
}

/** Shows the step, but with the miniatures that a later one has. @param {number} later */
function showWithShelf(later) {
  showFrame(indexOf(later));
  const kept = all(".asides").map((asides) => /** @type {number} */ (shownAs.get(asides)));
  // They must stay where they are, under the pointer, so nothing new may come beside them.
  $("main").className = all(".details").length > 0 ? "" : "bare";
  showFrame(frameIndex);
  all(".asides").forEach((asides, lane) => {
    patch(asides, partsOf(kept[lane]).slice(1));
    forget(asides);
  });
}

function showTransport() {
  const place = `Step ${grouped(step())} of ${grouped(reel().frames[lastIndex()][0])}`;
  $("main").className = "";
  if (beat) showStage(beats()[beat.at][beat.move]);
  else if (shelf !== null) showWithShelf(shelf);
  else showFrame(frameIndex);
  all(".asides [data-step]").forEach((each) => each.classList.toggle("here", Number(each.dataset.step) === step()));
  Object.assign($("scrub"), { max: lastIndex(), value: frameIndex, ariaValueText: place });
  $("first").disabled = $("back").disabled = frameIndex === 0;
  $("last").disabled = $("forward").disabled = frameIndex === lastIndex() && !beat;
  say("place", place);
  say("play", playing ? "Pause" : "Play");
  say("reveal", slide().isHidden && !hasAnswer() && (isHidden ? "Show answer" : "Hide answer"));
  $("predict").hidden = slide().round.length + slide().questions.length === 0;
}

/** Gridstep has left a mark in the verdict, for what the reader said.
 * @param {Question} asked @param {Reply} reply */
function showVerdict(asked, reply) {
  const verdict = verdictOn(asked, reply);
  const wrongPick = reply?.find((name) => Object.hasOwn(asked.whyNot, name));
  say("verdict", false);
  say("verdict", wrongPick ? asked.whyNot[wrongPick] : asked[verdict]);
  $("verdict").className = verdict;
  const names = (reply ?? []).map((name) => (asked.kind === "number" && /^-?\d+$/.test(name) ? grouped(BigInt(name)) : name));
  const said = new Intl.ListFormat("en-GB").format(names.map((name) => name.replaceAll(" ", "\u00A0"))) || "none";
  const texts = document.createTreeWalker($("verdict"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) text.textContent = text.textContent?.replace("\uFFFC", () => said) ?? "";
}

/** @param {NonNullable<typeof round>} round */
function showRound(round) {
  const { questions, at, replies, picks, isMistyped } = round;
  const asked = questions[Math.min(at, questions.length - 1)];
  const isOpen = !!openQuestion();
  const kind = question()?.kind;
  const reply = isOpen ? picks : replies[questions.indexOf(asked)];
  patch($("main"), [isOpen ? asked.open : asked.judged]);
  $("main").className = isOpen ? "open" : "judged";
  for (const choice of all(".pick")) {
    const isPicked = !!reply?.includes(nameOf(choice));
    const isRight = asked.key.includes(nameOf(choice));
    choice.setAttribute("aria-checked", String(isPicked));
    if (isOpen) choice.dataset.mark = isPicked ? "guess" : "";
    else if (isPicked) choice.dataset.mark = isRight ? "" : "wrong";
    else choice.dataset.mark = isRight && reply && asked.kind === "many" ? "missed" : "";
  }

  say("prompt", kind ? asked.prompt : scoreOf(round));
  if (kind && !isOpen) showVerdict(asked, reply);
  else {
    const hint = (kind === "one" && "Pick it on the grid.") || (kind === "many" && "Pick each on the grid, and then check.");
    say("verdict", isMistyped ? "Type a whole number." : hint);
    $("verdict").className = "";
  }
  // The controls keep their places when they have been used, so a second click meets nothing new.
  $("yes").hidden = $("no").hidden = kind !== "yesno";
  $("number").hidden = kind !== "number";
  $("check").hidden = kind !== "number" && kind !== "many";
  ["yes", "no", "number", "check"].forEach((id) => ($(id).disabled = !isOpen));
  if (!isOpen || typedFor !== asked) $("number").value = isOpen ? "" : (reply?.[0] ?? "");
  $("again").hidden = !($("leave").hidden = !kind);
  say("go-on", (isOpen && "Skip") || (!kind && "Go on") || (at + 1 < questions.length ? "Next" : "Finish"));
  $("go-on").className = isOpen ? "" : "primary";
  say("progress", !!kind && `${at + 1} of ${questions.length}`);
}

function showLanguage() {
  const { languages } = reel();
  const list = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
  list.hidden = languages.length < 2;
  if ([...list.options].map((option) => option.value).join() !== languages.map(([id]) => id).join()) {
    list.replaceChildren(...languages.map(([id, label]) => new Option(label, id)));
  }
  list.selectedIndex = Math.max(0, languages.findIndex(([id]) => id === language));
  $("main").dataset.chosen = list.value;
}

/** Tells the style sheet how long a pixel is in the drawings, and brings each lit line into view. */
function fitToScreen() {
  const drawing = document.querySelector(".board > svg");
  if (drawing instanceof SVGSVGElement) {
    const pixels = drawing.getBoundingClientRect().width * (visualViewport?.scale ?? 1);
    $("main").style.setProperty("--pixel", (drawing.viewBox.baseVal.width / (pixels || 1)).toFixed(4));
  }
  for (const line of all(".listing .lit").filter((each) => each.offsetParent)) {
    const box = /** @type {HTMLElement} */ (line.offsetParent);
    const below = line.offsetTop - box.scrollTop;
    if (below < 0 || below + line.offsetHeight > box.clientHeight) {
      box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
    }
  }
}

/** A cell that is pointed at shows its rays, and its words take the sentence's place.
 * @param {Element | null} cell */
function showPointed(cell) {
  all(".pointed").forEach((each) => each.classList.remove("pointed"));
  const sentence = /** @type {HTMLElement | null} */ (cell?.closest(".pane")?.querySelector(".sentence"));
  [cell, sentence].forEach((each) => each?.classList.add("pointed"));
  if (sentence) sentence.dataset.instead = cell?.getAttribute("data-about") ?? "";
}

function show() {
  showPointed(null);
  say("title", slide().title);
  say("note", slide().note);
  say("answer", isAnswered && slide().answer);
  $("show-answer").hidden = isAnswered || !!round || !hasAnswer();
  say("remarks", slide().remarks);
  say("sampled", !round && reel().sampled);
  say("slide-number", `${slideIndex + 1} / ${page.slides.length}`);
  $("previous-slide").disabled = slideIndex === 0;
  $("next-slide").disabled = slideIndex + 1 === page.slides.length;
  $("quiz").hidden = !round;
  $("transport").hidden = !!round || !!slide().isText;
  if (round) showRound(round);
  else showTransport();
  typedFor = openQuestion();
  showLanguage();
  fitToScreen();
  if (!playing) {
    say("spoken", all(round ? "#prompt, #verdict" : ".sentence").map((part) => part.textContent).join(" "));
  }
  writeAddress();
}
