// Opens a deck, a zip or an unpacked folder as a new game of the list.

import { askAbout, keepFromServer, sendFile } from "../api.js";
import { keepAsEarlier } from "../cards/printed.js";
import { edited } from "../changes.js";
import { newRecord } from "../keeping/records.js";
import { option, setOption } from "../options.js";
import { draft } from "../state.js";
import { begin } from "../switching.js";
import { named, say } from "../text.js";

async function open({ game, draft: opened, options, printer, values }, isHeld) {
  if (!isHeld) for (const digest of Object.values(opened.files)) await keepFromServer(digest);
  // An offset corrects one machine, and would spoil the backs on another.
  const { back_offset: _, ...portable } = printer;
  const { count, ...others } = options;
  const counted = count ? { [opened.goal === "grids" ? "games" : "count"]: count } : {};
  const record = newRecord(game, { ...opened, options: { ...others, ...counted }, printer: portable });
  if (record.draft.entries.parts) keepAsEarlier(record.draft);
  return begin(record, values);
}

export const openFile = async (file) => open((await sendFile("open", file)).answer, false);

/** `uploads` each have a `path` and a `digest`. */
export async function openTogether(uploads) {
  const files = Object.fromEntries(uploads.map(({ path, digest }) => [path, digest]));
  return open(await askAbout("open-files", {}, { files }), true);
}

/**
 * For the notice: which paper the opened game prints on, and a way to its own if that is another.
 * @returns {import("../notices.js").Notice}
 */
export function aboutItsPaper() {
  const made = draft().printer.paper;
  const papers = { made: named("paper", made), here: named("paper", option("paper")) };
  if (!made) return {};
  if (made === option("paper")) return { lines: [say("deck.paper", papers)] };
  const useIt = () => {
    setOption("paper", made);
    edited();
  };
  return { lines: [say("deck.other_paper", papers)], action: [say("use", { value: papers.made }), useIt] };
}
