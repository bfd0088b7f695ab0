// Requests to the studio. Each one that fails throws a Refusal, with problems to show.

import { catalogue } from "./catalogue.js";
import { keep, recall } from "./keeping/blobs.js";
import { say } from "./text.js";
import { call } from "./transport.js";

/** @typedef {{ severity: string, message: string, file?: string, [detail: string]: any }} Problem */

class Refusal extends Error {
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

const refusal = (key, values, file) => new Refusal([{ severity: "error", message: say(key, values), file }]);

async function request(path, query, body, priority) {
  const response = await call(path, { language: catalogue.language, ...query }, body, priority).catch(() => {
    throw refusal("failures.unreachable");
  });
  if ([413, 422].includes(response.status)) throw new Refusal((await response.json()).problems);
  if (!response.ok && response.status !== 409) throw refusal("failures.unexpected");
  return response;
}

/** The server holds files only in memory, so it may ask for them again. `files` are digests by name. */
async function requestWithFiles(path, query, body, files, priority) {
  let response = await request(path, query, body, priority);
  if (response.status === 409) {
    for (const digest of (await response.json()).send_again) {
      const blob = await recall(digest);
      const name = Object.keys(files).find((one) => files[one] === digest);
      if (!blob) throw refusal("failures.lost", {}, name);
      await request("files", {}, blob, priority);
    }
    response = await request(path, query, body, priority);
  }
  if (!response.ok) throw refusal("failures.unexpected");
  return response;
}

/** The `priority` of a request that nobody waits for, and that should give way to every other. */
export const IN_THE_BACKGROUND = "low";

export const sendDraft = (path, query, draft, priority) =>
  requestWithFiles(path, query, JSON.stringify(draft), { ...draft.files }, priority);
export const askAbout = async (path, query, draft, priority) => (await sendDraft(path, query, draft, priority)).json();
export const ask = async (path, query, priority) =>
  (await requestWithFiles(path, query, undefined, {}, priority)).json();

export async function sendFile(path, file, limit = catalogue.limits.file) {
  if (file.size > limit) throw refusal("failures.too_large", { size: limit / 1e6 }, file.name);
  // A copy, because a File can no longer be read once it changes on the disk.
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal("failures.unreadable", {}, file.name);
  });
  const blob = new Blob([bytes]);
  return { blob, answer: await (await request(path, { name: file.name }, blob)).json() };
}

export async function upload(file) {
  const { blob, answer } = await sendFile("files", file, catalogue.limits.game);
  await keep(answer.digest, blob);
  return answer;
}

/** For files that the server took out of a zip. */
export async function keepFromServer(digest) {
  const response = await requestWithFiles(`files/${digest}`, {}, undefined, {});
  await keep(digest, await response.blob());
}

export function problemsOf(failure) {
  if (failure instanceof Refusal) return failure.problems;
  reportError(failure);
  return [{ severity: "error", message: say("failures.unexpected") }];
}
