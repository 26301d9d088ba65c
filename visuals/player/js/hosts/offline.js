// The player without Python: it answers its own requests from searches made in advance.

import { unpack } from "../replay/wire.js";
import { bindControls } from "../ui/controls.js";
import { make, part } from "../ui/dom.js";
import { Screen } from "../ui/screen.js";
import { openCourse } from "./offline/course.js";
import { Searches } from "./offline/searches.js";
/** @import { Send } from "../ui/connection.js" */
/** @import { File } from "./offline/types.js" */

/** Shows what the file holds: its values of c, and where it has no boards. @param {Screen} screen @param {Searches} searches */
function limitsNotice({ root, player, stages }, searches) {
  const note = make("span", { textContent: "This file has no boards for this part." });
  const slider = part(root, "c");
  part(root, "status").after(note);
  return () => {
    const { values, step, note: title } = searches.stopsOf(searches.find(player.message?.link));
    Object.assign(slider, { title, max: `${Math.max(400 * step, ...values)}` });
    slider.disabled = part(root, "c-text").disabled = values.length === 1;
    const lacksNode = stages.some(({ target }, i) => target && player.models[i].missingNodes.has(target.node));
    note.hidden = !lacksNode && !player.boards.lacks([0]);
  };
}

/** @param {string} packed Base64 of gzip of what wire.py packs. @returns {Promise<File>} */
export function unzip(packed) {
  const zipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer().then((buffer) => unpack(new Uint8Array(buffer)));
}

/** @param {HTMLElement} root @param {File} file */
export function start(root, file) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => (root.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", followTheme);
  followTheme();

  const searches = new Searches(file);
  /** @type {Send} Only a live player asks questions. */
  const send = async (request) =>
    "question" in request ? null : searches.message(searches.choose(request), request.have);
  /** @type {(() => void)[]} What follows the player, each time that it is drawn. */
  const followers = [];
  const remember = () => {
    for (const follow of followers) follow();
  };
  const screen = new Screen(root, { send, remember, live: false });
  followers.push(limitsNotice(screen, searches));
  bindControls(screen);
  screen.player.show(searches.message(searches.first));
  if (file.course) followers.push(openCourse(file.course, screen.player, searches));
}
