// Nothing needs dragging, but children will try: the open card follows a finger to a stall.

/** @import { Board } from "./board.js" */

/** @param {Board} board @param {() => boolean} mayDrag @param {(stall: number | null) => void} onDrop */
export function allowDragging({ card, element }, mayDrag, onDrop) {
  /** @type {PointerEvent | null} */
  let start = null;

  card.addEventListener("pointerdown", (event) => {
    if (start || !mayDrag()) return;
    start = event;
    card.setPointerCapture(event.pointerId);
  });
  card.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    card.style.translate = `${event.clientX - start.clientX}px ${event.clientY - start.clientY}px`;
  });
  card.addEventListener("pointerup", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const stall = document.elementsFromPoint(event.clientX, event.clientY).find((each) => each.matches(".stall"));
    onDrop(stall ? Number(stall.getAttribute("data-stall")) : null);
  });
  // If the card is hidden under the finger, the card itself hears no more of that finger.
  const release = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== start?.pointerId) return;
    start = null;
    card.style.translate = "";
  };
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) element.addEventListener(type, release);
}
