import { onTabSwitch } from "./navigation.js";

const MARGIN_PX = 8;

/** The popover that opens on a word. The browser closes it on Escape or a click outside it. */
export class WordCard {
  #tab;
  #popover;
  #latestRequestId = 0;

  constructor(tab) {
    this.#tab = tab;
    this.#popover = tab.query(".word-popover");
    onTabSwitch(() => this.close());
  }

  /** Shows `html`, or a promise of it, beside `wordButton`, then plays the learner's clip and the model voice. */
  async open(wordButton, html) {
    const requestId = ++this.#latestRequestId;
    const content = await html;
    if (!content || requestId !== this.#latestRequestId || !wordButton.isConnected) return;
    this.#popover.querySelector("[data-region=card]").innerHTML = content;
    const clipButton = this.#popover.querySelector("[data-action=playClip]");
    const modelButton = this.#popover.querySelector("[data-action=playModel]");
    this.#popover.showPopover();
    this.#positionBeside(wordButton.getBoundingClientRect());
    this.#popover.focus({ preventScroll: true });
    if (clipButton && !(await this.#tab.playClip(clipButton))) return;
    if (requestId === this.#latestRequestId && this.#popover.matches(":popover-open"))
      this.#tab.playModelVoice(modelButton);
  }

  close() {
    this.#latestRequestId++;
    this.#popover.hidePopover();
  }

  /** Below `wordRect`, or above it if the popover does not fit below. */
  #positionBeside(wordRect) {
    const { offsetWidth: width, offsetHeight: height, style } = this.#popover;
    const clampOffset = (offset, maxOffset) => `${Math.max(MARGIN_PX, Math.min(offset, maxOffset - MARGIN_PX))}px`;
    const fitsBelow = wordRect.bottom + height + 2 * MARGIN_PX < innerHeight;
    style.left = clampOffset(wordRect.left + wordRect.width / 2 - width / 2, innerWidth - width);
    style.top = clampOffset(
      fitsBelow ? wordRect.bottom + MARGIN_PX : wordRect.top - MARGIN_PX - height,
      innerHeight - height,
    );
  }
}
