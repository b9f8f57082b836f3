// The connection to a table. It comes back by itself, and never sends a move twice.

/** @import { ClientMessage, ServerMessage } from "../protocol.js" */
/** @import { Key, Line, Listener } from "./types.js" */

const PING_OVERDUE_MS = 35_000;
const ANSWER_OVERDUE_MS = 5000;
const LONGEST_RETRY_MS = 2000;
const TURNED_AWAY = 1008;

/** @param {Key} key @param {Listener} listener @returns {Line} */
export function connect({ id, token }, { onMessage, onLost }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  /** A dead socket can go on reading as open, so silence is the only sure sign. @param {number} ms */
  function expectWithin(ms) {
    clearTimeout(timer);
    timer = setTimeout(lose, ms);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function lose(turnedAway = false) {
    drop();
    timer = setTimeout(open, Math.min(200 * 2 ** failures++, LONGEST_RETRY_MS) * (0.75 + Math.random() / 4));
    onLost("offline", turnedAway);
  }

  function open() {
    drop();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/socket`);
    socket.onopen = () => send({ type: "hello", token });
    socket.onclose = ({ code }) => lose(code === TURNED_AWAY);
    socket.onmessage = (event) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(event.data);
      if (message.type === "state") failures = 0;
      if (message.type === "ping") send({ type: "pong", n: message.n });
      expectWithin(PING_OVERDUE_MS);
      onMessage(message);
    };
    expectWithin(ANSWER_OVERDUE_MS * 2);
  }

  /** @param {ClientMessage} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    // A reaction may be dropped, and then there is no answer.
    if (message.type !== "react") expectWithin(ANSWER_OVERDUE_MS);
    return true;
  }

  const closed = new AbortController();
  const wake = () => document.hidden || open();
  document.addEventListener("visibilitychange", wake, { signal: closed.signal });
  addEventListener("online", wake, { signal: closed.signal });
  open();

  return {
    send,
    close() {
      closed.abort();
      drop();
    },
  };
}
