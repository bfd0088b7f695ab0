// How the page reaches the studio's routes. The static site puts a module of its own here, which asks a worker.

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Blob | string} [body]
 */
export function call(route, query, body) {
  return fetch(`api/${route}?${new URLSearchParams(query)}`, body === undefined ? {} : { method: "POST", body });
}
