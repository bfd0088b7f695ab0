// What the core offers: games, choices, defaults and the page's text, in the page's language.

import { preferences } from "./keeping/storage.js";
import { call } from "./transport.js";

/** @type {Record<string, any>} */
export const catalogue = {};

/** Takes the first of the languages that the studio speaks. Returns the problems, if it cannot. */
export async function loadCatalogue(languages) {
  const response = await call("catalogue", { languages: languages.join() });
  const answer = await response.json();
  if (response.ok) Object.assign(catalogue, answer);
  return answer.problems;
}

const problems = await loadCatalogue([preferences().language, ...navigator.languages].filter(Boolean));

if (problems) {
  document.body.className = "";
  document.body.textContent = problems.map((problem) => `${problem.file}: ${problem.message}`).join("\n");
  throw new Error("The studio cannot start.");
}
