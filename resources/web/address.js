// The address holds all that is on show, so that a copy of it opens the same.

const skip = "skip";
let addressTimer = 0;

function addressOfPlace() {
  const fields = new URLSearchParams();
  const put = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    value === false || value === null || fields.append(name, String(value));
  put("slide", page.slides.length > 1 && slideIndex + 1);
  put("step", !slide().isText && step());
  put("beat", beat && beat.at + 1);
  put("from", shelf);
  put("answer", (isAnswered || isHidden !== !!slide().isHidden) && "shown");
  put("language", language || false);
  put("question", round && round.at + 1);
  round?.replies.forEach((reply) => put("said", reply?.join(";") ?? skip));
  put("picked", (openQuestion() && round?.picks.join(";")) || false);
  return fields.toString();
}

/** Writes the address at once, and then not again for a while: browsers limit how often it changes. */
function writeAddress() {
  const address = new URL(`#${addressOfPlace()}`, location.href);
  if (addressTimer || address.hash === location.hash) return;
  try {
    history.replaceState(null, "", address);
  } catch {
    return; // A frame may have no address of its own.
  }
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    if (location.hash === address.hash) writeAddress(); // Or else the reader has just typed another.
  }, 350);
}

function openAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const number = (/** @type {string} */ name) => Number(fields.get(name)?.replaceAll(",", ""));
  const listIn = (/** @type {string | null} */ text) => [...new Set(text ? text.split(";") : [])];
  openSlide(page.slides[number("slide") - 1] ? number("slide") - 1 : 0);
  language = fields.get("language") ?? "";
  if (fields.has("step")) {
    round = null;
    seek(fields.get("step") === "end" ? lastIndex() : indexOf(number("step")));
  }
  if (fields.get("answer") === "shown") showAnswer();
  if (number("from") > step()) shelf = number("from");
  const moves = beats()[number("beat") - 1];
  if (moves) beat = { at: number("beat") - 1, move: moves.length - 1 };

  if (number("question") >= 1) beginRound();
  if (round && number("question") >= 1) {
    const said = fields.getAll("said").map((text) => (text === skip ? null : listIn(text)));
    const at = (round.at = Math.min(Math.floor(number("question")) - 1, round.questions.length));
    // An address that was written by hand may name a question, and no replies before it.
    const count = Math.min(Math.max(said.length, at), at + 1, round.questions.length);
    round.replies = Array.from({ length: count }, (_, index) => said[index] ?? null);
    round.picks = listIn(fields.get("picked"));
  }
}
