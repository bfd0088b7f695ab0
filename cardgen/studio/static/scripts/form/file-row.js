// A file or an entry of the deck, with a bin and a place for its problems.

import { edited } from "../changes.js";
import { element, icon, roundButton } from "../dom.js";
import { tell } from "../notices.js";
import { say } from "../text.js";

/** A bin never acts without offering to undo it. */
export function bin(name, remove) {
  return roundButton("trash", say("remove", { name }), () => {
    remove();
    edited();
    tell(say("removed", { name }), { canUndo: true });
  });
}

export function fileRow(name, iconName, remove, ...below) {
  const label = element("bdi", { class: "file-name" }, name);
  return element(
    "li",
    {},
    element("div", { class: "file" }, icon(iconName), label, bin(name, remove)),
    element("ul", { class: "problems", "data-file": name }),
    below,
  );
}
