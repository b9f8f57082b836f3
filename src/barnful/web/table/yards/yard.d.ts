// A yard is where the card to place comes from, with the buttons that belong to that: a pile, or a hand.

import type { Timeline } from "../../stage/timeline.js";
import type { Snapshot } from "../../protocol.js";
import type { Layout } from "../layout/frame.js";
import type { Company } from "../layout/places.js";
import type { Pose } from "../scenes/flights.js";

export interface Yard {
  /** Its elements, in the order of the focus. */
  beforeStalls: HTMLElement[];
  afterStalls: HTMLElement[];
  /** The card that is about to be placed. */
  card: HTMLElement;
  pile: { element: HTMLElement };
  /** The picture of the player on turn. */
  turn: { element: HTMLElement };
  /** The elements that show a seat's hand, and the one that shows this card of the large hand. */
  slotsOf(seat: number): HTMLElement[];
  slotOf(card: string): HTMLElement | undefined;
  lay(width: number, height: number, company: Company): Layout;
  draw(): void;
  focus(): void;
  /** What the table waits for, unless that is a stall. */
  awaited(): Element | undefined;
  /** Whether a touch there hurries a robot, unless a row has just been taken. */
  isHurriedBy(target: Element | null): boolean;
  /** Where a seat's card lies before it is placed. */
  poseOf(layout: Layout, state: Snapshot, held: { seat: number; card: string }): Pose;
  /** The scene in which one card comes from the pile for each of these seats. */
  bringIn(timeline: Timeline, layout: Layout, seats: number[]): Promise<unknown>;
}
