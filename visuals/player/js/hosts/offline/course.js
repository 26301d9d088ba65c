// The course page around the player: its title, its contents and its address.

import { find, part, write } from "../../ui/dom.js";
import { Address } from "./address.js";
import { Contents } from "./contents.js";
import { LessonPlace, SearchPlace } from "./places.js";
/** @import { Player } from "../../ui/player.js" */
/** @import { Searches } from "./searches.js" */
/** @import { Course } from "./types.js" */

/**
 * Takes the player to the page's address.
 * @param {Course} course @param {Player} player @param {Searches} searches
 * @returns {() => void} Brings the page up to date after the player has moved.
 */
export function openCourse(course, player, searches) {
  const header = find(document, ".course");
  write(find(header, "h1"), course.title);
  write(part(header, "topic"), course.topic);

  const stops = searches.first.lesson?.stops ?? [];
  const place = stops.length ? new LessonPlace(player, stops.length) : new SearchPlace(player, searches);
  const contents = place instanceof LessonPlace ? new Contents(header, course.chapters, stops, place) : null;
  const address = new Address(place, (error) => player.showError(error));
  // A link to the present address changes nothing, so the browser would not tell us of it.
  header.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("a")?.href === location.href) address.open();
  });
  contents?.show();
  if (location.hash) address.open();
  return () => {
    contents?.show();
    address.follow();
  };
}
