// The menus in the header. Python says what those of the game and the settings hold: see explainer/site/menus.py.

import { find, make, set, write } from "../../ui/dom.js";
import { searchOf } from "../../ui/lesson.js";
import { Form } from "./form.js";
import { linkTo, Menu } from "./menu.js";
import { recordForm } from "./record-form.js";
import { saveMenu } from "./save-menu.js";
import { progressOf } from "./status.js";
/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit @returns {{follow: () => void}[]} Each is told whenever the player has moved. */
export function menusOf(visit) {
  const own = visit.lesson
    ? [lessonMenus(visit, visit.lesson)]
    : [
        new FormMenu(visit, "game", "Game"),
        new FormMenu(visit, "settings", visit.page === "compare" ? "A" : "Settings"),
        ...(visit.page === "compare" ? [new FormMenu(visit, "second", "B")] : []),
      ];
  return [...own, saveMenu(visit)];
}

class FormMenu {
  /** @param {Visit} visit @param {string} name @param {string} label */
  constructor(visit, name, label) {
    this.visit = visit;
    this.name = name;
    this.menu = new Menu(label, () => this.refresh());
    this.form = new Form((field, value) => this.edit(field, value));
    this.menu.body.append(this.form.root, ...(name === "game" ? [recordForm(visit, this)] : []));
    this.shown = ""; // the search that the form is about
    this.asked = 0;
  }

  /** Of the match on Play, and elsewhere of the search. */
  get link() {
    const { message } = this.visit.screen.player;
    return message?.match?.link ?? message?.link ?? {};
  }

  follow() {
    const { menu, name, visit } = this;
    const { game } = this.link;
    if (name === "game") menu.label("Game: ", visit.site.contents.games[game] ?? game ?? "");
    if (menu.isOpen && this.shown !== searchOf(this.link) && !visit.screen.player.connection.dragging) this.refresh();
  }

  /** @param {string} field @param {string} value */
  async edit(field, value) {
    const { form, menu, visit } = this;
    if (field === "game") form.holdAllBut("game");
    menu.say(visit.site.engine.isLoading ? "Your change is kept until Python has loaded." : "");
    const isTaken = await visit.edit(`${this.name}:${field}`, value);
    this.refresh(isTaken ? "" : visit.screen.player.error);
    return isTaken;
  }

  async refresh(refusal = "") {
    const { form, menu, visit } = this;
    const { message, models } = visit.screen.player;
    const { answers, engine } = visit.site;
    const [asked, search] = [++this.asked, searchOf(this.link)];
    if (search !== this.shown && !menu.body.matches(":focus-within")) form.holdAllBut("");
    this.shown = search;
    menu.say(models.length || !engine.isLoading ? "" : progressOf(engine));
    if (!models.length) return;
    const request = visit.signed({ link: visit.screen.player.params(), match: message?.match?.link });
    const answer = await answers.forms(request, () => visit.isOn && asked === this.asked);
    if (!answer || asked !== this.asked) return;
    if (answer.forms?.[this.name]) form.show(answer.forms[this.name]);
    if (refusal || answer.error) menu.say(refusal || answer.error || "", true);
  }
}

/** @param {Visit} visit @param {NonNullable<Visit["lesson"]>} lesson */
function lessonMenus({ screen, site: { places } }, { title, summary, lab, next }) {
  const bar = find(document, ".menus");
  const nextLesson = next ? [linkTo(places, `lessons?${new URLSearchParams({ lesson: next })}`, "Next lesson")] : [];
  bar.append(linkTo(places, "lessons", "All lessons"), ...nextLesson);
  const explore = linkTo(places, "", "Open this moment in Explore");
  const menu = new Menu(title, () => {
    const { message, models } = screen.player;
    set(explore, { hidden: !models.length || !!message?.link?.recording });
    if (models.length)
      explore.href = places.href(
        `${models.length > 1 ? "compare" : ""}?${new URLSearchParams(screen.player.params())}`,
      );
  });
  const links = [explore, ...(lab ? [linkTo(places, lab, "Open the matching lab")] : [])];
  const heading = make("h2", {});
  write(heading, title);
  menu.button.classList.add("of-lesson");
  menu.body.append(heading, make("p", { textContent: summary }), make("div", { className: "row" }, ...links));
  return { follow() {} };
}
