// The backend of the server edition: HTTP routes and a socket.

import { isOwnBot, isWithdrawn, noteOwnBots } from "../core/own-bots.js";
import { Refused } from "../core/refused.js";
import { LIMITS } from "../core/variants.js";
import { connect } from "./socket.js";
import { downloadVoice } from "./voice-files.js";

/** @import { NewTable, TableInfo } from "../protocol.js" */
/** @import { Backend, Key } from "./types.js" */

const ASK_AGAIN_MS = 3000;

/** @param {string} path @param {RequestInit} options */
async function request(path, options = {}) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refused("offline");
  });
  if (response.ok) return response;
  // What is not our own error comes from a proxy whose server is gone.
  const problem = await response.json().catch(() => null);
  throw new Refused(problem?.code ?? "offline", { ...problem, message: problem?.error });
}

/** @param {string} path @param {RequestInit} [options] */
const get = async (path, options) =>
  (await request(path, options)).json().catch(() => {
    throw new Refused("offline");
  });

/** @param {string} [token] @returns {Record<string, string>} */
const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/**
 * @param {object} body
 * @param {string} [token]
 * @returns {RequestInit}
 */
const sending = (body, token) => ({
  method: "POST",
  headers: { "Content-Type": "application/json", ...bearing(token) },
  body: body instanceof Blob ? body : JSON.stringify(body),
});

/** @param {string} path @param {object} body */
const post = (path, body) => get(path, sending(body));

/** @param {string} id @param {string} [token] @returns {Promise<TableInfo>} */
const tableInfo = (id, token) => get(`tables/${id}`, { headers: bearing(token) });

/** @type {Set<string>} These are not asked about again until the page is loaded anew. */
const goneTables = new Set();

/** @param {Key} key */
async function info({ id, token }) {
  try {
    return goneTables.has(id) ? null : await tableInfo(id, token);
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== "gone") throw error;
    goneTables.add(id);
    return null;
  }
}

async function askForOwnBots() {
  const { own } = await get("bots").catch(() => ({}));
  if (Array.isArray(own)) noteOwnBots(own);
}

/** @type {Set<() => void>} */
const hostingListeners = new Set();

function tellOfHosting() {
  for (const listener of hostingListeners) listener();
}

/** The server may have been started anew since this page was loaded. @param {NewTable} table */
async function createTable(table) {
  if (table.seats.some((seat) => isOwnBot(seat.bot))) await askForOwnBots();
  const seats = table.seats.map((seat) => (isWithdrawn(seat.bot) ? { ...seat, bot: "gentle" } : seat));
  const key = await post("tables", { ...table, seats });
  tellOfHosting();
  return key;
}

/** @type {Backend["connect"]} */
function connectAndTell(key, listener) {
  let isFirst = true;
  return connect(key, {
    ...listener,
    onMessage(message) {
      listener.onMessage(message);
      if (message.type !== "state" || !isFirst) return;
      isFirst = false;
      if (message.host) tellOfHosting();
    },
  });
}

/** A server has the voice only once it has been fetched there, so it is first asked what it has. @type {Backend["voiceFiles"]} */
async function voiceFiles(language, isUnwanted) {
  const addresses = (await get("voices"))[language];
  return addresses && !isUnwanted.aborted ? downloadVoice(addresses) : null;
}

noteOwnBots(null);
askForOwnBots();

/** @type {Backend} */
export const backend = {
  addressOf: (id) => (id ? `/t/${id}` : "/"),
  addressed() {
    // Whatever a chat app has stuck to the id or the token is left out.
    const [, whole, other] = location.pathname.match(/^\/t\/(?:([0-9a-f]{24})|([\w-]*))/i) ?? [];
    const id = whole?.toLowerCase() ?? (other === "" ? "-" : other);
    if (!id) return null;
    return { id, token: location.hash.match(/token(?:=|%3D)([\w-]{32})/i)?.[1] ?? history.state?.token };
  },
  info,
  // A server tells nobody of a table that has no socket, so the listener has to ask again and again.
  onTables(listener) {
    const timer = setInterval(() => document.hidden || listener(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  },

  createTable,
  async deleteTable({ id, token }) {
    await request(`tables/${id}`, { method: "DELETE", headers: bearing(token) });
  },
  async forgetName({ id, token }, seat) {
    await request(`tables/${id}/forget-name`, sending({ seat }, token));
  },
  connect: connectAndTell,
  async record(id) {
    const response = await request(`tables/${id}/record`);
    const name = response.headers.get("Content-Disposition")?.match(/"(.*)"/)?.[1] ?? "barnful.json";
    return new File([await response.blob()], name, { type: "application/json" });
  },
  reviewTable: (id) => get(`tables/${id}/review`),
  async reviewFile(file) {
    // A server that breaks off a large upload would look as if it were offline.
    if (file.size > LIMITS.fileBytes) throw new Refused("malformed", { reason: "too_large" });
    return post("review", file);
  },
  voiceFiles,
  puzzles: {
    make: (level, seed) => post("puzzles", { level, seed }),
    position: (attempt) => post("puzzles/position", attempt),
    hint: (attempt) => post("puzzles/hint", attempt),
  },

  sharing: {
    invitation: tableInfo,
    join: (id, seat, token) => post(`tables/${id}/join`, { seat, token }),
    async leave({ id, token }) {
      await request(`tables/${id}/leave`, { method: "POST", headers: bearing(token) });
    },
    network: () => get("network"),
    switchNetwork: (open) => post("network", { open }),
    qrAddress: (id, address) => `/api/${id ? `tables/${id}` : "network"}/qr?address=${address}`,
    copies: {
      onHosting: (listener) => void hostingListeners.add(listener),
      own: (secret) => get("household", { headers: bearing(secret) }),
      async change(secret, change) {
        await request("household", sending(change, secret));
      },
      async giveUp(secret) {
        await request("household", { method: "DELETE", headers: bearing(secret) });
      },
      list: () => get("copies"),
      bringBack: (id) => post(`copies/${id}/bring-back`, {}),
      async allow(id, allowed) {
        await request(`copies/${id}/allow`, sending({ allowed }));
      },
      async remove(id) {
        await request(`copies/${id}`, { method: "DELETE" });
      },
    },
  },
};
