// How the page reaches the studio's routes. The static site puts a module of its own here, which asks a worker.

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Blob | string} [body]
 * @param {RequestPriority} [priority]  "low" if nobody waits for the answer.
 */
export function call(route, query, body, priority) {
  const method = body === undefined ? "GET" : "POST";
  return fetch(`api/${route}?${new URLSearchParams(query)}`, { method, body, priority });
}
