// JSON in the browser's storage, which may be full, damaged or forbidden. No game depends on it.

export const BROWSER = "localStorage";
export const TAB = "sessionStorage";
export const KEY = "cardgen-studio-3";
export const SECOND_KEY = "cardgen-studio-2";
export const FIRST_KEY = "cardgen-studio-1";

/** @typedef {typeof BROWSER | typeof TAB} Store */

/**
 * @param {Store} store
 * @param {string} key
 */
export function readStored(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value  Null removes the key.
 */
export function writeStored(store, key, value) {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {
    // Whether the games are safe is for the database to say.
  }
}

/**
 * The values of all the keys that start so.
 * @param {string} prefix
 */
export function storedUnder(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) && readStored(BROWSER, key)) || []);
  } catch {
    return [];
  }
}

/**
 * The page's language and the printer: as this tab had them, or else as they were last chosen.
 * @returns {{ language?: string, printer: Record<string, string> }}
 */
export function preferences() {
  const places = [KEY, SECOND_KEY, FIRST_KEY].flatMap((key) => [readStored(TAB, key), readStored(BROWSER, key)]);
  const { language, printer = {} } = places.find(Boolean) ?? {};
  return { language, printer };
}

/**
 * Only what has changed is written, so that no tab undoes another's choices.
 * @param {object} changes
 */
export function prefer(changes) {
  writeStored(BROWSER, KEY, { ...preferences(), ...readStored(BROWSER, KEY), ...changes });
}
