import { emitEvent, onEvent } from "../../shared/static/events.js";
import { compressBlob } from "../../shared/static/files.js";
import { callAsLearner } from "../../shared/static/identity.js";

const DELAY_MS = 15_000;
const URGENT_DELAY_MS = 500;
const DATABASE_NAME = "rehearsal";
const STORE_NAME = "copies";
const RECORD_KEY = "export";

function awaitResult(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Resolves to the result of the IndexedDB request that `createRequest(objectStore)` returns. */
async function runTransaction(mode, createRequest) {
  const openRequest = indexedDB.open(DATABASE_NAME);
  openRequest.onupgradeneeded = () => openRequest.result.createObjectStore(STORE_NAME);
  const database = await awaitResult(openRequest);
  return awaitResult(createRequest(database.transaction(STORE_NAME, mode).objectStore(STORE_NAME))).finally(() =>
    database.close(),
  );
}

/** Keeps the learner's export in IndexedDB, and restores it to a server whose disk is erased at each restart. */
export class BrowserBackup {
  #server;
  #timeoutId = null;
  #tail = Promise.resolve();

  constructor(server) {
    this.#server = server;
  }

  start() {
    this.#enqueueTask(() => this.#updateBackup());
    onEvent("changed", ({ isUrgent }) => this.#scheduleUpdate(isUrgent));
    onEvent("deleted", () => this.#enqueueTask(() => runTransaction("readwrite", (store) => store.clear())));
  }

  #enqueueTask(task) {
    this.#tail = this.#tail.then(task).catch(() => this.#scheduleUpdate(false));
  }

  #scheduleUpdate(isUrgent) {
    if (this.#timeoutId && !isUrgent) return;
    clearTimeout(this.#timeoutId);
    const startUpdate = () => {
      this.#timeoutId = null;
      this.#enqueueTask(() => this.#updateBackup());
    };
    this.#timeoutId = setTimeout(startUpdate, isUrgent ? URGENT_DELAY_MS : DELAY_MS);
  }

  /** The backup is overwritten only by a server process, identified by `run`, that has all of its content. */
  async #updateBackup() {
    const backup = await runTransaction("readonly", (store) => store.get(RECORD_KEY));
    let response = await callAsLearner(this.#server.get_backup, { run: backup?.run });
    if (response.run && !response.text) {
      if (backup) await this.#restoreBackup(backup);
      response = await callAsLearner(this.#server.get_backup, { run: response.run });
    }
    if (!response.text) throw new Error("get_backup returned no export");
    const record = { run: response.run, gzip: await compressBlob(new Blob([response.text])) };
    await runTransaction("readwrite", (store) => store.put(record, RECORD_KEY));
  }

  async #restoreBackup({ gzip }) {
    const { problem } = await callAsLearner(this.#server.restore_backup, { gzip });
    if (problem) throw new Error(`restore_backup failed: ${problem.en}`);
    emitEvent("restored");
  }
}
