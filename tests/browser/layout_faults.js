// What is wrong with the layout of the screen or the sheet on show, as a list of sentences.
async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (element) => (element.ariaLabel || element.textContent.trim() || element.outerHTML).slice(0, 30);
  const scrolls = (element, axis) => ["auto", "scroll"].includes(getComputedStyle(element)[`overflow${axis}`]);
  const scrollersOf = (element) => {
    const parent = element === scope ? null : element.parentElement;
    return parent ? [...(scrolls(parent, "X") || scrolls(parent, "Y") ? [parent] : []), ...scrollersOf(parent)] : [];
  };
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1;
  const boxOf = (element) => element.getBoundingClientRect();
  const seenPart = (element) => scrollersOf(element).map(boxOf).reduce(shared, boxOf(element));
  const isCovered = (element) => element.matches("canvas") && scope.querySelector(".cover:not([hidden])");

  const selector = "a, button, input:not(.unseen), textarea, summary, label.button, .board canvas, .timer, .players li";
  const controls = [...scope.querySelectorAll(`${selector}, .status, .cover h2`)].filter(
    (element) => element.checkVisibility() && !isCovered(element),
  );
  const faults = [];
  for (const box of document.querySelectorAll("html, main, #notices, .sheet-body, .talk")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`scrolls sideways: ${box.className || box.tagName}`);
  }
  const main = document.querySelector("main");
  if (scope.querySelector(".game") && main.scrollHeight > main.clientHeight + 1) faults.push("the game scrolls");
  for (const control of controls) {
    // A control in a box that scrolls is within reach if the box is on the screen, and has room to show it.
    const scrollers = scrollersOf(control);
    const { left, right, top, bottom } = boxOf(scrollers.at(-1) ?? control);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1 || boxOf(control).width < 1) {
      faults.push(`off the screen: ${name(control)}`);
    }
    if (scrollers.some((box) => box.clientHeight < 43)) faults.push(`no room: ${name(control)}`);
    if (control.matches("button, .button") && control.scrollWidth > control.clientWidth + 2) {
      faults.push(`spills: ${name(control)}`);
    }
  }
  const seen = controls.map((control) => [control, seenPart(control)]).filter(([, box]) => hasArea(box));
  for (const [index, [one, box]] of seen.entries()) {
    for (const [other, otherBox] of seen.slice(index + 1)) {
      const slidesUnder = other.closest(".sheet-foot") && !one.closest(".sheet-foot");
      if (!slidesUnder && !one.contains(other) && hasArea(shared(box, otherBox))) {
        faults.push(`overlap: ${name(one)} and ${name(other)}`);
      }
    }
  }
  for (const element of scope.querySelectorAll(".question:not([hidden]), [data-testid=hand-over]:not([hidden])")) {
    const { top, bottom } = seenPart(element);
    if (bottom - top < boxOf(element).height - 1) faults.push(`out of view: ${name(element)}`);
  }
  const board = scope.querySelector(".board canvas");
  if (board && boxOf(board).height < 100) faults.push("the board is too small");
  return faults;
};
