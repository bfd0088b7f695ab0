// What the core offers: games, choices, defaults and the page's text. Asked for once.

const response = await fetch("/api/catalogue");
export const catalogue = await response.json();

if (!response.ok) {
  document.body.className = "";
  document.body.textContent = catalogue.problems.map((problem) => `${problem.file}: ${problem.message}`).join("\n");
  throw new Error("The studio cannot start.");
}
