// Runs before the page's own scripts, and times an input's way to the screen.
"use strict";

window.latency = (() => {
  let strokes = 0;
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...path) {
    strokes++;
    stroke.apply(this, path);
  };

  /**
   * The page asks for its frame first, so it has drawn by this callback. The
   * task posted from there runs once the browser has finished the frame.
   * @param {() => boolean} drawn
   */
  async function endOfFrame(drawn) {
    do await new Promise(requestAnimationFrame);
    while (!drawn());
    return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  }

  /** @param {string} type @returns {Promise<Event>} */
  const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));

  return {
    /** @type {Promise<{answered?: number, painted: number, answer?: string}> | undefined} */
    result: undefined,

    /** Times the next event of a type, which must bring a new answer. @param {string} type */
    watchEdit(type) {
      const element = document.querySelector("[data-testid=answer]");
      const old = element.dataset.value;
      const changed = new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          const answer = element.dataset.value;
          if (answer === undefined || answer === old) return;
          observer.disconnect();
          const before = strokes;
          resolve({ answer, at: performance.now(), frame: endOfFrame(() => strokes > before) });
        }).observe(element, { attributeFilter: ["data-value"] });
      });
      this.result = Promise.all([next(type), changed]).then(async ([{ timeStamp }, { answer, at, frame }]) => (
        { answer, answered: at - timeStamp, painted: (await frame) - timeStamp }
      ));
    },

    /** Times the next event of a type to the end of the next frame. @param {string} type */
    watchIdle(type) {
      this.result = next(type).then(async ({ timeStamp }) => ({ painted: (await endOfFrame(() => true)) - timeStamp }));
    },
  };
})();
