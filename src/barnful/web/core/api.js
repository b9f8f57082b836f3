// The server's HTTP routes.

/** @import { Created, Joined, Network, NewTable, Review, TableInfo } from "../protocol.js" */

export class Refused extends Error {
  /** @param {number} status 0 if the server was not reached @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options = {}) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refused(0, "");
  });
  const body = await response.json().catch(() => null);
  if (!response.ok) throw new Refused(response.status, body?.error ?? "");
  return body;
}

/** @param {string} path @param {object} body */
function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** @param {NewTable} table @returns {Promise<Created>} */
export const createTable = (table) => post("tables", table);

/** @param {string} id @returns {Promise<TableInfo>} */
export const tableInfo = (id) => request(`tables/${id}`);

/** @param {string} id @param {number} seat @returns {Promise<Joined>} */
export const joinTable = (id, seat) => post(`tables/${id}/join`, { seat });

/** @param {string} id @param {string} token */
export const deleteTable = (id, token) =>
  request(`tables/${id}`, { method: "DELETE", headers: { Authorization: `Bearer ${token}` } });

/** @returns {Promise<Network>} */
export const network = () => request("network");

/** @param {boolean} open @returns {Promise<Network>} */
export const switchNetwork = (open) => post("network", { open });

/** @param {Blob} file @returns {Promise<Review>} */
export const reviewFile = (file) => post("review", file);

/** @param {string} id @returns {Promise<Review>} */
export const reviewTable = async (id) => post("review", await request(`tables/${id}/record`));
