// Getting other devices in: opening the server to the home network, and the link with its QR code.

import { el, fill, textButton } from "../core/dom.js";
import { openDialog } from "../parts/dialog.js";
import { troubleWords, words } from "../speech/words.js";
import { buttons, withPicture } from "./form.js";
import { behindGate } from "./gate.js";

/** @import { Sharing } from "../backend/types.js" */
/** @import { Network } from "../protocol.js" */

const ADULT_STAYS_MS = 120_000;
let adultUntil = 0;
let areGuestsExpected = false;
/** @type {HTMLDialogElement | undefined} */
let forTable;

/** Closes a table's invitation, if it is open. */
export const closeInvitation = () => forTable?.close();

/** An adult who has just set up a seat for another device gets the invitation without a second gate. */
export function inviteOnArrival() {
  adultUntil = performance.now() + ADULT_STAYS_MS;
}

/** The green button has been tapped, so a table that misses a guest opens with her invitation, whoever has tapped. */
export function expectGuests() {
  areGuestsExpected = true;
}

/** Whether a table that misses somebody is to open with its invitation, and for whom. It says so only once. */
export function awaitedInvitation() {
  const isForAdult = performance.now() < adultUntil;
  const isAwaited = isForAdult || areGuestsExpected;
  [adultUntil, areGuestsExpected] = [0, false];
  return isAwaited && { isForAdult };
}

/** Browsers offer sharing and the clipboard only over https. Copying what is marked works everywhere. @param {HTMLInputElement} link */
function passOn(link) {
  const { share, copy, copied, copyByHand, message } = words().guests;
  const outcome = el("p", { class: "small", role: "status" });
  function copyLink() {
    link.select();
    outcome.textContent = document.execCommand("copy") ? copied : copyByHand;
  }
  /** @param {DOMException} error */
  const unlessCancelled = (error) => error.name === "AbortError" || copyLink();
  const shareLink = () => navigator.share({ text: message, url: link.value }).catch(unlessCancelled);
  return [buttons("share" in navigator && textButton(share, shareLink), textButton(copy, copyLink)), outcome];
}

/** This button exists only on the computer that runs the game. @param {Sharing} sharing */
export function otherDevicesButton(sharing) {
  const holder = el("div", "devices");
  const open = () => openInvitation(sharing, null, true, sharing.switchNetwork(true));
  const button = withPicture("device", textButton(words().otherDevices, open));
  sharing.network().then(
    ({ switchable }) => switchable && holder.append(button),
    () => {},
  );
  return holder;
}

/**
 * @param {Sharing} sharing @param {string | null} tableId null invites to the start page
 * @param {boolean} isForAdult otherwise the gate comes before the network is opened or closed
 * @param {Promise<Network>} answer
 */
export function openInvitation(sharing, tableId, isForAdult, answer = sharing.network()) {
  const title = tableId ? words().invite : words().otherDevices;
  const body = el("div", { class: "invitation", "aria-live": "polite" });
  const dialog = openDialog("sheet", title, el("h2", {}, title), body);
  if (tableId) forTable = dialog;

  /** @param {Promise<Network>} coming */
  const load = (coming) => coming.then(draw, (error) => fill(body, el("p", {}, troubleWords(error))));

  /** The gate takes the place of this dialog, so a new one follows it. @param {boolean} open */
  const switching = (open) =>
    isForAdult
      ? () => load(sharing.switchNetwork(open))
      : behindGate(() => {
          dialog.close();
          openInvitation(sharing, tableId, true, sharing.switchNetwork(open));
        });

  /** @param {Network} now */
  function draw(now, index = 0) {
    const address = now.addresses[index];
    const shut = textButton(words().closeNetwork, switching(false));
    if (!address) {
      const open = textButton(words().otherDevices, switching(true));
      if (now.switchable && !now.open) {
        dialog.querySelector(".close")?.removeAttribute("data-next");
        open.dataset.next = "";
      }
      fill(
        body,
        el("p", {}, now.open ? words().noNetwork : words().noAddress),
        now.switchable && (now.open ? shut : open),
      );
      return;
    }
    if (tableId) dialog.querySelector(".close")?.removeAttribute("data-next");
    const qr = sharing.qrAddress(tableId, index);
    const link = el("input", {
      readonly: true,
      value: tableId ? `${address}/t/${tableId}` : address,
      "aria-label": title,
    });
    link.addEventListener("focus", () => link.select());
    const another = () => draw(now, (index + 1) % now.addresses.length);
    fill(
      body,
      el("p", {}, tableId ? words().scanToJoin : words().scan),
      el("img", { class: "qr", src: qr, alt: words().qr }),
      link,
      ...passOn(link),
      now.switchable && el("p", "small", words().firewall),
      now.addresses.length > 1 && textButton(words().otherAddress, another),
      now.switchable && shut,
    );
  }

  load(answer);
}
