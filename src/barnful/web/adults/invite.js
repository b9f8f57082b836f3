// Getting other devices in: opening the server to the home network, and the link with its QR code.

import { el, fill, textButton } from "../core/dom.js";
import { openDialog } from "../parts/dialog.js";
import { troubleWords, words } from "../speech/words.js";
import { withPicture } from "./form.js";

/** @import { Sharing } from "../backend/types.js" */
/** @import { Network } from "../protocol.js" */

const ADULT_STAYS_MS = 120_000;
let adultUntil = 0;

/** An adult who has just set up a seat for another device gets the invitation without a second gate. */
export function inviteOnArrival() {
  adultUntil = performance.now() + ADULT_STAYS_MS;
}

export function adultAwaitsInvitation() {
  const awaits = performance.now() < adultUntil;
  adultUntil = 0;
  return awaits;
}

/** This button exists only on the computer that runs the game. @param {Sharing} sharing */
export function otherDevicesButton(sharing) {
  const holder = el("div", "devices");
  const open = () => openInvitation(sharing, null, sharing.switchNetwork(true));
  const button = withPicture("device", textButton(words().otherDevices, open));
  sharing.network().then(
    ({ switchable }) => switchable && holder.append(button),
    () => {},
  );
  return holder;
}

/**
 * @param {Sharing} sharing @param {string | null} tableId null invites to the start page
 * @param {Promise<Network>} answer
 */
export function openInvitation(sharing, tableId, answer = sharing.network()) {
  const title = tableId ? words().invite : words().otherDevices;
  const body = el("div", { class: "invitation", "aria-live": "polite" });
  const dialog = openDialog("sheet", title, el("h2", {}, title), body);

  /** @param {Promise<Network>} coming */
  const load = (coming) => coming.then(draw, (error) => fill(body, el("p", {}, troubleWords(error))));

  /** @param {Network} now */
  function draw(now, index = 0) {
    const address = now.addresses[index];
    const shut = textButton(words().closeNetwork, () => load(sharing.switchNetwork(false)));
    if (!address) {
      const open = textButton(words().otherDevices, () => load(sharing.switchNetwork(true)));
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
      now.switchable && el("p", "small", words().firewall),
      now.addresses.length > 1 && textButton(words().otherAddress, another),
      now.switchable && shut,
    );
  }

  load(answer);
  return dialog;
}
