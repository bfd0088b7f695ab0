// Tells a browser that cannot run the site so. It is written for old browsers, and is no module.

document.addEventListener("DOMContentLoaded", () => {
  const features = ["WebAssembly", "Worker", "DecompressionStream", "OffscreenCanvas", "structuredClone"];
  const isAble = features.every((name) => name in window) && "json" in Response && CSS.supports("selector(:has(a))");
  const isServed = location.protocol !== "file:" && window.isSecureContext;
  if (isAble && isServed) return;
  const lines = Array.from(document.querySelectorAll(isServed ? "#site-unsupported p" : "#site-unserved p"));
  const own = lines.filter((line) => String(line.getAttribute("lang")).slice(0, 2) === navigator.language.slice(0, 2));
  const notice = document.createElement("div");
  notice.id = "site-refusal";
  notice.appendChild(own[0] || lines[0]);
  document.body.className = "refused";
  document.body.appendChild(notice);
});
