// The backend of the server edition: HTTP routes, a socket, and tokens that this browser keeps.

import { Refused } from "../core/refused.js";
import { store, storedNow } from "../core/store.js";
import { LIMITS } from "../core/variants.js";
import { connect } from "./socket.js";

/** @import { TableInfo } from "../protocol.js" */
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

/** @param {string} id @returns {Promise<TableInfo>} */
const tableInfo = (id) => get(`tables/${id}`);

/** Read afresh each time, since another tab may have opened a table. */
const knownTables = () => storedNow().tables;

/** @param {Key} key */
function forget({ id, token }) {
  store({ tables: knownTables().filter((table) => table.id !== id || table.token !== token) });
}

/** @param {Key} key @returns {Promise<Unfinished[]>} */
async function unfinishedAt({ id, token }) {
  try {
    const info = await tableInfo(id);
    if (info.phase !== "over") return [{ id, token, info }];
    // The others may have begun a rematch, in which this browser has a seat, or may yet begin one.
    const { next } = info;
    if (next && !knownTables().some((table) => table.id === next)) return await unfinishedAt({ id: next, token });
    if (next || knownTables()[0]?.id !== id) forget({ id, token });
    return [];
  } catch (error) {
    // The token is kept even then: the server may only have been started on another database.
    if (error instanceof Refused) return [];
    throw error;
  }
}

/** @type {Backend} */
export const backend = {
  addressOf: (id) => (id ? `/t/${id}` : "/"),
  addressed() {
    const id = location.pathname.match(/^\/t\/([\w-]+)$/)?.[1];
    const given = new URLSearchParams(location.hash.slice(1)).get("token") ?? history.state?.token;
    return id ? { id, token: given ?? knownTables().find((table) => table.id === id)?.token } : null;
  },
  remember({ id, token }) {
    store({ tables: [{ id, token }, ...knownTables().filter((table) => table.id !== id)] });
  },
  forget,
  unfinished: async () => (await Promise.all(knownTables().map(unfinishedAt))).flat(),

  createTable: (table) => post("tables", table),
  async deleteTable({ id, token }) {
    await request(`tables/${id}`, { method: "DELETE", headers: { Authorization: `Bearer ${token}` } });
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
    tableInfo,
    join: (id, seat) => post(`tables/${id}/join`, { seat }),
    network: () => get("network"),
    switchNetwork: (open) => post("network", { open }),
    qrAddress: (id, address) => `/api/${id ? `tables/${id}` : "network"}/qr?address=${address}`,
  },
};
