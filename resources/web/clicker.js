// A clicker's two buttons, which go through a whole lecture.

// The last step tells a hidden answer, so it waits for the press that reveals that.
const endOfStretch = () => indexOf(slide().until) - Number(isHidden && !slide().leadsOn);
const isWalked = () => endOfStretch() - indexOf(slide().step) <= 12;

/** Does whatever comes next. */
function goOn() {
  const until = endOfStretch();
  const wasAsking = !!round;
  if (openQuestion()) return answer(null);
  if (round && question()) return turnTo(round.at + 1, round.at + 1);
  if (hasMoreBeats()) return stepOn();
  leaveRound();
  if (hasAnswer()) return isAnswered ? openSlide(slideIndex + 1) : showAnswer();
  if (page.slides.length === 1 && !isHidden) stepOn();
  else if (slide().leadsOn && (wasAsking || frameIndex + 1 >= until)) {
    const isOneStep = frameIndex + 1 === until;
    openSlide(slideIndex + 1);
    if (isOneStep && !round) playBeat(0);
  } else if (frameIndex < until && playing) seek(until);
  else if (frameIndex < until && !isWalked()) play(until, 10000);
  else if (frameIndex < until) stepOn();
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
  else if (round && question() && !openQuestion()) turnTo(round.at, round.at);
  else if (round && round.at > 0) turnTo(round.at - 1, round.at);
  else if (!round && slide().isHidden && !isHidden && !slide().leadsOn && frameIndex === lastIndex()) {
    isHidden = true;
    seek(Math.max(start, frameIndex - 1));
  } else if (page.slides.length === 1) seek(frameIndex - 1);
  else if (!round && frameIndex > start) {
    if (isWalked() && !slide().predicts) seek(frameIndex - 1);
    else openSlide(slideIndex);
  } else if (slideIndex > 0) {
    openSlide(slideIndex - 1);
    if (hasAnswer() || !slide().leadsOn) {
      round = null;
      showAnswer();
      if (!hasAnswer()) seek(lastIndex());
    } else if (!round && isWalked()) seek(Math.max(frameIndex, endOfStretch() - 1));
  }
}
