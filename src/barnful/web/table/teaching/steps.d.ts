// The gestures from which every script is made.

export type OwlPose = "sits" | "dozes" | "points" | "warns" | "cheers" | "watches" | "hides";

type Grab = { seat: number; stall: number };

interface Gestures {
  /** The owl flies to a stall, or without one to her branch. The next gesture does not wait for her. */
  fly: { stall?: number; pose: OwlPose };
  /** The card's animals go to a stall and knock. */
  knock: { stall: number; animals: string[] };
  /** Those inside shake their heads. */
  refuse: { stall: number; animals: string[] };
  /** The animals are let in. There is no joy in that if it makes a row that nobody wants. */
  welcome: { stall: number; animals: string[]; isCostly?: boolean };
  /** The animals are left out in the rain, so all four stalls wave them in. */
  wave: { animals: string[] };
  /** Everybody in a stall answers in turn. */
  count: { stall: number };
  /** The places of these animals show that they are empty. */
  lack: { stall: number; animals: string[] };
  /** A row's cards go to a player, with a rain cloud where nobody wants them. */
  take: { stall: number; seat: number; cards: number };
  /** The cards at these places of a puzzle's queue come to a stall, one after another. */
  follow: { stall: number; places: number[] };
  /** A spark from a full barn lights the next lantern. */
  promise: { stall: number };
  /** The take is called off, and its cloud settles on the stall. */
  shun: { stall: number };
  /** A locked barrier comes down before a barn that the card may not fill. Nobody gets in, and no card is taken. */
  bar: { stall: number };
  /** Hands come down on their stalls at one moment. A slower one comes too late, and goes back empty. */
  grab: { grabs: Grab[]; slower?: Grab };
  /** A player's hand stops short of a stall, and goes back. */
  hesitate: Grab;
  /** In a thought bubble, two players get a long and a short line of cards, and the winner gets the crown. */
  crown: { winner: number; loser: number };
  /** In a thought bubble, the cloud first beats the lanterns and all lose, and then the lanterns beat the cloud. */
  light: object;
  /** A player's picture hops. */
  beckon: { seat: number };
  /** A card in the hand rises, and may get a picture of what it would bring. */
  lift: { card: string; omen?: "heart" | "storm" };
  /** A card comes from the pile to a hand. */
  deal: { seat: number };
  /** A hand turns its backs to the child. */
  hide: { seat: number };
}

export type Step = { [Name in keyof Gestures]: { does: Name; quickly?: boolean } & Gestures[Name] }[keyof Gestures];
export type StepOf<Name extends Step["does"]> = Extract<Step, { does: Name }>;
