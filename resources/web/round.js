// A round of questions. Every verdict was written beforehand, and this only chooses among them.

/** The numbers other than `step` are nodes. `key` holds the right value, or the right picks' names.
 * @typedef {{step: number, kind: "one" | "many" | "number" | "yesno", open: number, judged: number,
 *    prompt: number, key: string[], right: number, wrong: number, skipped: number,
 *    whyNot: Record<string, number>}} Question */
/** @typedef {string[] | null} Reply A value, or the names of the picks. Null for a skip. */

/** A question is open until it has a reply. Past the last one, the round shows its score.
 * @type {{questions: Question[], at: number, replies: Reply[], picks: string[], isMistyped: boolean} | null} */
let round = null;

const question = () => round?.questions[round.at];
const openQuestion = () => (round && round.replies.length <= round.at ? question() : undefined);

/** It begins where the reader is. With nothing left to ask there, it is the slide's own. */
function beginRound() {
  const longest = 8;
  const ahead = slide().questions.filter((each) => each.step >= step());
  const isOwn = ahead.length === 0 || (frameIndex === indexOf(slide().step) && slide().round.length > 0);
  const own = slide().round.length > 0 ? slide().round : slide().questions;
  const questions = (isOwn ? own : ahead).slice(0, longest);
  seek(frameIndex);
  round = questions.length > 0 ? { questions, at: 0, replies: [], picks: [], isMistyped: false } : null;
}

/** Turns to a question, and keeps only so many replies. @param {number} at @param {number} replies */
function turnTo(at, replies) {
  if (round) round = { ...round, at, replies: round.replies.slice(0, replies), picks: [], isMistyped: false };
}

function leaveRound() {
  if (round) seek(indexOf(round.questions[Math.min(round.at, round.questions.length - 1)].step));
  round = null;
}

/** @param {Question} asked @param {Reply} reply */
function verdictOn({ kind, key }, reply) {
  if (!reply) return "skipped";
  const isWhole = reply.length === (kind === "many" ? key.length : 1);
  return isWhole && reply.every((each) => key.includes(each)) ? "right" : "wrong";
}

/** @param {Reply} reply */
function answer(reply) {
  if (openQuestion()) round?.replies.push(reply);
}

/** Takes a whole number as people write it: "1,024", "-3" or "10.0". Abroad, "1.000" is a thousand.
 * @param {string} typed */
function answerNumber(typed) {
  const digits = typed.replace(/[\s,_]/g, "").replace("\u2212", "-").match(/^([+-]?\d+)(\.0{0,2})?$/)?.[1];
  if (round) round.isMistyped = !digits;
  if (digits) answer([String(BigInt(digits))]);
}

/** @param {string} name */
function pick(name) {
  if (!round || !openQuestion()) return;
  const { picks } = round;
  round.picks = picks.includes(name) ? picks.filter((each) => each !== name) : [...picks, name];
  if (question()?.kind === "one") answer(round.picks);
}

/** @param {NonNullable<typeof round>} round */
function scoreOf({ questions, replies }) {
  const verdicts = replies.map((reply, index) => verdictOn(questions[index], reply));
  const count = (/** @type {string} */ sort) => verdicts.filter((verdict) => verdict === sort).length;
  const answered = count("right") + count("wrong");
  const skipped = count("skipped") ? ` You skipped ${count("skipped")}.` : "";
  return answered ? `Score: ${count("right")} of ${answered} right.${skipped}` : "That was the last question.";
}
