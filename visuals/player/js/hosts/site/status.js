// Says how far the live search has loaded, or why it does not run.

import { find, part, write } from "../../ui/dom.js";
/** @import { Engine } from "./engine.js" */

const STILL = "The opening search and the lessons are recorded, so they still step.";
const TROUBLE = {
  disk: `A browser cannot run the live search in a page that is opened from the disk. ${STILL} For the rest, put the folder on a web host, or build it with --serve.`,
  browser: `The live search needs WebAssembly, which this browser lacks, blocks or has in too old a version. ${STILL}`,
  download: `The download of the live search broke off. ${STILL} If trying again fails, reload the page.`,
  stopped: "The live search has stopped, perhaps for lack of memory. What is on screen still steps.",
};
const DOWNLOAD = 0.85; // of the bar. Starting Python takes the rest.

/** @param {Engine} engine */
function progressOf({ state, share }) {
  return state === "starting" ? "Starting Python…" : `Loading Python… ${Math.floor(100 * share)}%`;
}

/** @param {Engine} engine */
export function showStatus(engine) {
  const { cause, isLoading, mayRecover, share, worksOffline } = engine;
  const status = find(document, ".engine");
  status.dataset.state = cause ? "failed" : isLoading ? "loading" : "ready";
  status.dataset.offline = `${worksOffline}`;
  const words = cause ? "" : isLoading ? progressOf(engine) : worksOffline ? "Ready, also offline" : "Ready";
  for (const each of [status, part(document, "engine"), part(document, "progress")]) write(each, words);
  const isAwaited = isLoading && engine.queue.some(({ isWanted }) => isWanted());
  find(document, ".waiting").hidden = !isAwaited;
  write(find(document, ".waiting [role]"), isAwaited ? "Your request waits." : "");
  Object.assign(find(document, ".site progress"), { hidden: !isLoading, value: DOWNLOAD * share });
  find(document, ".trouble").hidden = !cause;
  write(find(document, ".trouble p"), cause ? TROUBLE[cause] : "");
  part(document, "again").hidden = !mayRecover;
}
