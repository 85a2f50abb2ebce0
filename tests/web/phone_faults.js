// What is wrong with the page on show, for a reader on a phone. It measures only what the browser drew.
function phoneFaults() {
  const faults = [];
  const isSeen = (element) => element.checkVisibility({ checkOpacity: true }) && element.getClientRects().length > 0;
  const seen = (selector) => [...document.querySelectorAll(selector)].filter(isSeen);
  const areaOf = (box) => box.width * box.height;
  const middle = document.querySelector("main").getBoundingClientRect();
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");

  const together = ".board, .sentence > span, .pane .lit, .stage table, #prompt, #verdict, footer :is(button, input)";
  for (const part of seen(together)) {
    const box = part.getBoundingClientRect();
    const holder = part.closest(".sentence, .pane")?.getBoundingClientRect() ?? box;
    const frame = part.closest("main") ? middle : { top: 0, bottom: innerHeight };
    const isInView = box.left >= 0 && box.right <= innerWidth + 1
      && [frame, holder].every(({ top, bottom }) => box.top >= top - 1 && box.bottom <= bottom + 1);
    if (!isInView) faults.push(`Out of view: ${part.id || part.className || part.textContent}`);
    if (part.matches(".board") && Math.max(box.width, box.height) < 64) faults.push("A grid is tiny");
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isSeen(parent) || parent.closest("#spoken")) continue;
    let size = parseFloat(getComputedStyle(parent).fontSize);
    if (parent instanceof SVGTextElement) size *= Math.sqrt(areaOf(parent.getBoundingClientRect()) / areaOf(parent.getBBox()));
    if (size < 12) faults.push(`${size.toFixed(1)} pixels high: ${text.data}`);
    for (const pair of text.data.matchAll(/\(-?\d+,\s-?\d+\)/g)) {
      const range = new Range();
      range.setStart(text, pair.index);
      range.setEnd(text, pair.index + pair[0].length);
      if (range.getBoundingClientRect().height > 1.9 * size) faults.push(`Broken across lines: ${pair[0]}`);
    }
  }
  return faults;
}
