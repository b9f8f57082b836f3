// What the page may ask of whoever hosts its tables. Every promise is rejected with a `Refused`.

import type { Reason, Trouble } from "../core/refused.js";
import type { Attempt, BroughtBack, ClientMessage, CopyChange, CopyList, OwnCopy, Joined, Network, NewTable, PuzzleHint, Review, ServerMessage, Snapshot, TableInfo } from "../protocol.js";

export interface Key {
  id: string;
  token: string;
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

/** One language of the voice that Barnful brings. */
export interface VoiceFiles {
  /** An address. */
  script: string;
  wasm: ArrayBuffer;
  resources: ArrayBuffer[];
}

export interface Backend {
  /** A table's address, or with null the start page's. */
  addressOf(id: string | null): string;
  /** The table that the address bar names, and the token that came with it. */
  addressed(): { id: string; token?: string } | null;
  /** Null if the table is gone. */
  info(key: Key): Promise<TableInfo | null>;
  /** Calls the listener whenever a table may have changed. Returns the function that stops it. */
  onTables(listener: () => void): () => void;

  createTable(table: NewTable): Promise<Key>;
  deleteTable(key: Key): Promise<void>;
  /**
   * Takes a seat's name out of all that is saved of this table, also after its end. The host may do so for any seat, and
   * a guest for her own. A rematch is another table.
   */
  forgetName(key: Key, seat: number): Promise<void>;
  connect(key: Key, listener: Listener): Line;
  record(id: string): Promise<File>;
  reviewTable(id: string): Promise<Review>;
  reviewFile(file: Blob): Promise<Review>;

  /** Null if the host has no such voice, or if it is unwanted before its download begins. */
  voiceFiles(language: string, isUnwanted: AbortSignal): Promise<VoiceFiles | null>;

  puzzles: Puzzles;

  /** Only with a server. */
  sharing?: Sharing;
  /** Only in the static edition. */
  device?: Device;
}

/** No host keeps a puzzle, so each question brings the whole of it. */
export interface Puzzles {
  make(level: number, seed: number): Promise<Omit<Attempt, "placings">>;
  position(attempt: Attempt): Promise<Snapshot>;
  hint(attempt: Attempt): Promise<PuzzleHint>;
}

export interface Sharing {
  invitation(id: string, token?: string): Promise<TableInfo>;
  /** Safe to repeat with the same token. */
  join(id: string, seat: number, token: string): Promise<Joined>;
  leave(key: Key): Promise<void>;
  network(): Promise<Network>;
  switchNetwork(open: boolean): Promise<Network>;
  qrAddress(id: string | null, address: number): string;
  copies: Copies;
}

/** The copies of households that a home server keeps. A `secret` stands for this browser's own. */
export interface Copies {
  /** Calls the listener whenever this browser opens a table, or comes to one as its host. */
  onHosting(listener: () => void): void;
  own(secret: string): Promise<OwnCopy>;
  change(secret: string, change: CopyChange): Promise<void>;
  giveUp(secret: string): Promise<void>;
  /** Those that this device may bring back. */
  list(): Promise<CopyList>;
  bringBack(id: string): Promise<BroughtBack>;
  /** These two work only on the computer itself. */
  allow(id: string, allowed: boolean): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface Readiness {
  /** The copy for playing offline. It is `altered` if the host changes the files, and `impossible` without https. */
  copy: "unknown" | "coming" | "stored" | "stalled" | "altered" | "full" | "impossible";
  /** From 0 to 1: how much of the copy is here, and how much of what the first move needs. */
  whole: number;
  firstMove: number;
  python: "starting" | "ready" | "missing" | "broken" | "crashing";
  /** Whether the browser has promised not to delete anything by itself. */
  persistent: boolean;
}

export interface Device {
  /** Calls the listener now and at each change. Returns the function that stops it. */
  watch(listener: (readiness: Readiness) => void): () => void;
  tryAgain(): void;
  /** Says in which language the copy needs the voice, if in any. Until that is said, no copy counts as stored. */
  keepVoice(language: string | null): void;
  /** Only for an adult who has been told that the last starts crashed the page. */
  startDespiteCrashes(): void;
  /** The latest first. */
  unfinished(): Promise<TableInfo[]>;
  allTables(): Promise<TableInfo[]>;
  /** Each game as JSON, for the device's file. */
  exportGames(): Promise<string[]>;
  /**
   * Gives those of the games that were new or longer. They stay only if `saveTheRest` succeeds, which is told this
   * device's ids for the games that it knows by another.
   */
  importGames(
    games: unknown[],
    onProgress: (share: number) => void,
    saveTheRest: (renamed: Map<string, string>) => Promise<void>,
  ): Promise<unknown[]>;
  /** An address. */
  licences: string;
}
