// The rollout policies of plug-ins.

import { part } from "../../ui/dom.js";

/** At the end of the player's menu. @param {HTMLElement} root @param {Record<string, string>} titles By id. */
export function offerPolicies(root, titles) {
  const menu = part(root, "rollout");
  const offered = JSON.stringify(titles);
  if (offered === (menu.dataset.plugIns ?? "{}")) return;
  const { value } = menu;
  menu.dataset.plugIns = offered;
  for (const option of menu.querySelectorAll('option[value^="plugin-"]')) option.remove();
  menu.append(...Object.entries(titles).map(([id, title]) => new Option(`${title} rollouts`, id)));
  menu.value = value;
}
