// The backend of the server edition: HTTP routes, a socket, and tokens that this browser keeps.

import { rewardAbsent } from "../core/household.js";
import { isOwnBot, isWithdrawn, noteOwnBots } from "../core/own-bots.js";
import { Refused } from "../core/refused.js";
import { carrySeating } from "../core/seating.js";
import { tellListeners } from "../core/store.js";
import { LIMITS } from "../core/variants.js";
import { follow, forget, forgetTheOldest, knownTables, remember, secretFor, tokenFor } from "./known-tables.js";
import { connect } from "./socket.js";

/** @import { NewTable, TableInfo } from "../protocol.js" */
/** @import { Backend, Key, Unfinished } from "./types.js" */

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

/** @param {string} path @param {object} body */
function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return get(path, { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** @param {string} [token] @returns {Record<string, string>} */
const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @param {string} id @param {string} [token] @returns {Promise<TableInfo>} */
const tableInfo = (id, token) => get(`tables/${id}`, { headers: bearing(token) });

/** @type {Set<string>} Not asked for again. Their tokens are kept: the server may only be on another database. */
const goneTables = new Set();
/** @type {Set<string>} */
const triedInVain = new Set();

/** The table at which a key's players are now. @param {Key} key @returns {Promise<Unfinished | null>} */
async function latestAt(key) {
  try {
    const info = goneTables.has(key.id) ? null : await tableInfo(key.id, key.token);
    if (info?.phase === "over") rewardAbsent(key.id, info.seats);
    if (!info?.next) return info && { ...key, info };
    carrySeating(key.id, info.next);
    follow(key, info.next);
    return latestAt({ ...key, id: info.next });
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== "gone") throw error;
    goneTables.add(key.id);
    return null;
  }
}

async function unfinished() {
  const answers = await Promise.allSettled(knownTables().map(latestAt));
  const found = answers.flatMap((answer) => (answer.status === "fulfilled" && answer.value) || []);
  for (const answer of found.length ? [] : answers) if (answer.status === "rejected") throw answer.reason;
  const tables = found.filter(({ id }, at) => found.findIndex((other) => other.id === id) === at);
  forgetTheOldest(tables);
  return tables.filter(({ info }) => info.admitted && info.phase !== "over");
}

/** A rematch has the tokens of the game before it, so any of this browser's may fit. @param {string} id */
async function invitation(id) {
  const own = tokenFor(id);
  const table = await tableInfo(id, own);
  if (table.admitted) return { table, token: own };
  for (const token of new Set(knownTables().map((known) => known.token))) {
    if (token === own || triedInVain.has(id + token)) continue;
    if ((await tableInfo(id, token)).admitted) return { table, token };
    triedInVain.add(id + token);
  }
  return { table };
}

async function askForOwnBots() {
  const { own } = await get("bots").catch(() => ({}));
  if (!Array.isArray(own)) return;
  noteOwnBots(own);
  tellListeners();
}

/** The server may have been started anew since this page was loaded. @param {NewTable} table */
async function createTable(table) {
  if (table.seats.some((seat) => isOwnBot(seat.bot))) await askForOwnBots();
  const seats = table.seats.map((seat) => (isWithdrawn(seat.bot) ? { ...seat, bot: "gentle" } : seat));
  return post("tables", { ...table, seats });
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
    const given = location.hash.match(/token(?:=|%3D)([\w-]{32})/i)?.[1] ?? history.state?.token;
    return { id, token: given ?? tokenFor(id) };
  },
  remember,
  forget,
  unfinished,

  createTable,
  async deleteTable({ id, token }) {
    await request(`tables/${id}`, { method: "DELETE", headers: bearing(token) });
  },
  connect,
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

  sharing: {
    invitation,
    join: (id, seat) => post(`tables/${id}/join`, { seat, token: secretFor(id) }),
    async leave({ id, token }) {
      await request(`tables/${id}/leave`, { method: "POST", headers: bearing(token) });
    },
    network: () => get("network"),
    switchNetwork: (open) => post("network", { open }),
    qrAddress: (id, address) => `/api/${id ? `tables/${id}` : "network"}/qr?address=${address}`,
  },
};
