// A game is open in one tab at most. The browser frees a tab's locks when it closes or crashes.

const GAME = "cardgen-game/";
const TAB = "cardgen-tab/";
const OWN_TAB = TAB + crypto.randomUUID();
const PATIENCE_MS = 1500; // a tab that has just closed or reloaded lets go a moment later

/**
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<(() => void) | undefined>}
 */
const request = (name, options) =>
  new Promise((answer) => {
    navigator.locks
      .request(name, options, (lock) => (lock ? new Promise((free) => answer(() => free(null))) : answer(undefined)))
      // A browser that forbids storage forbids locks too, and its tabs then share nothing.
      .catch((failure) => answer(failure.name === "SecurityError" ? () => {} : undefined));
  });

const isAnnounced = request(OWN_TAB, {});

/**
 * Resolves with a function that frees it, or with undefined if another tab has it.
 * @param {string} id
 */
export async function lockGame(id) {
  const atOnce = await request(GAME + id, { ifAvailable: true });
  return atOnce ?? request(GAME + id, { signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** Whether there are any, and the ids of the games that they have open. */
export async function otherTabs() {
  await isAnnounced;
  const { held = [] } = await navigator.locks.query().catch(() => ({ held: [] }));
  const own = held.find(({ name }) => name === OWN_TAB)?.clientId;
  const names = held.flatMap(({ name = "", clientId }) => (clientId === own ? [] : [name]));
  const games = names.filter((name) => name.startsWith(GAME)).map((name) => name.slice(GAME.length));
  return { areOpen: names.some((name) => name.startsWith(TAB)), games };
}
