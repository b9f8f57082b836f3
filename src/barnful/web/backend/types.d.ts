// What the page may ask of whoever hosts its tables. Every promise is rejected with a `Refused`.

import type { Reason, Trouble } from "../core/refused.js";
import type { ClientMessage, Joined, Network, NewTable, Review, ServerMessage, TableInfo } from "../protocol.js";

export interface Key {
  id: string;
  token: string;
}

export interface Unfinished extends Key {
  info: TableInfo;
}

export interface Listener {
  /** An error may also be the device's own trouble. */
  onMessage(message: ServerMessage | { type: "error"; code: Trouble; reason?: Reason | null }): void;
  /** The line is broken. Unless it is `turnedAway` for the last error's reason, it mends itself. */
  onLost(why: Trouble, turnedAway: boolean): void;
}

export interface Line {
  /** Returns whether it could be sent. */
  send(message: ClientMessage): boolean;
  close(): void;
}

export interface Backend {
  /** A table's address, or with null the start page's. */
  addressOf(id: string | null): string;
  /** The table that the address bar names, and this browser's token for it. */
  addressed(): { id: string; token?: string } | null;
  /** Offer a table on the start page, or no longer. */
  remember(key: Key, proven?: boolean): void;
  forget(key: Key): void;
  /** The latest first. */
  unfinished(): Promise<Unfinished[]>;

  createTable(table: NewTable): Promise<Key>;
  deleteTable(key: Key): Promise<void>;
  connect(key: Key, listener: Listener): Line;
  record(id: string): Promise<File>;
  reviewTable(id: string): Promise<Review>;
  reviewFile(file: Blob): Promise<Review>;

  /** Only with a server. */
  sharing?: Sharing;
  /** Only in the static edition. */
  device?: Device;
}

export interface Sharing {
  /** A table, and this browser's token for it if it has a good one. */
  invitation(id: string): Promise<{ table: TableInfo; token?: string }>;
  /** Safe to repeat. */
  join(id: string, seat: number): Promise<Joined>;
  leave(key: Key): Promise<void>;
  network(): Promise<Network>;
  switchNetwork(open: boolean): Promise<Network>;
  qrAddress(id: string | null, address: number): string;
}

export interface Readiness {
  /** The copy for playing offline. It is `impossible` without https, or where the browser forbids it. */
  copy: "unknown" | "coming" | "stored" | "stalled" | "full" | "impossible";
  /** From 0 to 1: how much of the copy is here, and how much of what the first move needs. */
  whole: number;
  firstMove: number;
  python: "starting" | "ready" | "missing" | "broken";
  /** Whether the browser has promised not to delete anything by itself. */
  persistent: boolean;
}

export interface Device {
  /** Calls the listener now and at each change. Returns the function that stops it. */
  watch(listener: (readiness: Readiness) => void): () => void;
  tryAgain(): void;
  /** All games and settings as one file, and back. Loading gives the number of games that were new or longer. */
  save(): Promise<File>;
  load(file: Blob): Promise<number>;
  /** An address. */
  licences: string;
}
