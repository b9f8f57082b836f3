// Generated from the Python models by tools/protocol_types.py. Do not edit.

export type ClientMessage =
  | Hello
  | Pong
  | React
  | HintRequest
  | DrawCommand
  | PlaceCommand
  | PlayCommand
  | UndoCommand
  | RewindCommand
  | HurryCommand
  | FinishCommand
  | GrabCommand
  | RematchCommand
  | PlanCommand
  | IntroduceCommand
  | LearnCommand
  | BedtimeCommand
  | HandOverCommand
  | SettingsCommand;
export type ServerMessage = Snapshot | Ping | HintReply | Reaction | ErrorMessage;

export interface Protocol {
  Review: Review;
  ClientMessage: ClientMessage;
  ServerMessage: ServerMessage;
  NewTable: NewTable;
  Created: Created;
  Joined: Joined;
  TableInfo: TableInfo;
  Network: Network;
  OwnCopy: OwnCopy;
  CopyChange: CopyChange;
  CopyList: CopyList;
  BroughtBack: BroughtBack;
  Attempt: Attempt;
  PuzzleHint: PuzzleHint;
}
/**
 * A record, step by step. For each seat, the first chance plus luck plus skill is the last chance.
 *
 * An early finish is neither luck nor skill, so there the sum is the last chance before it.
 */
export interface Review {
  mode: "classic" | "avoid" | "race" | "hand" | "hand_avoid" | "match" | "together";
  players: string[];
  steps: Step[];
  luck: number[];
  skill: number[];
  luck_share: number | null;
  over: boolean;
  winners: number[];
  barns?: number | null;
}
/**
 * One move of a record, and the table as it stands afterwards.
 */
export interface Step {
  move: number;
  kind: "start" | "reveal" | "grabs" | "place" | "deal" | "play" | "finish";
  seat: number | null;
  card: string | null;
  stall: number | null;
  stalls: string[][];
  scores: number[];
  left: number;
  chances: number[];
  better: number | null;
  loss: number;
  mattered: boolean;
  grabs: JudgedGrab[];
  missed: number[];
  taken: TakenRow[];
  open: string | null;
  hands?: string[][];
  advice?: Advice | null;
  filled?: number | null;
}
export interface JudgedGrab {
  seat: number;
  stall: number;
  right: boolean;
}
export interface TakenRow {
  seat: number;
  stall: number;
  cards: string[];
}
/**
 * A better play from the same hand, judged by what its holder could know.
 */
export interface Advice {
  card: string;
  stall: number;
  cards: number;
}
export interface Hello {
  token: string;
  type: "hello";
}
export interface Pong {
  n: number;
  type: "pong";
}
export interface React {
  type: "react";
  seat: number;
  with: "wave" | "clap" | "heart";
}
export interface HintRequest {
  seq: number;
  type: "hint";
}
export interface DrawCommand {
  seq: number;
  type: "draw";
}
export interface PlaceCommand {
  stall: number;
  seq: number;
  type: "place";
}
export interface PlayCommand {
  card: string;
  stall: number;
  seq: number;
  type: "play";
}
export interface UndoCommand {
  seq: number;
  type: "undo";
}
/**
 * The host, who holds every person's seat, goes back to the previous open card of a person.
 */
export interface RewindCommand {
  seq: number;
  type: "rewind";
}
/**
 * The bot on turn leaves out its pauses.
 */
export interface HurryCommand {
  seq: number;
  type: "hurry";
}
/**
 * The host ends the game now, and the cards won so far decide.
 */
export interface FinishCommand {
  seq: number;
  type: "finish";
}
export interface GrabCommand {
  seat: number;
  stall: number;
  card_no: number;
  reaction_ms: number;
  type: "grab";
}
/**
 * The new table is like this one, except for what the host gives.
 */
export interface RematchCommand {
  seq: number;
  free_take?: boolean | null;
  hints?: boolean | null;
  look_ms?: number | null;
  tempo?: ("slow" | "normal" | "quick") | null;
  head_starts_ms?: number[] | null;
  type: "rematch";
  short?: boolean | null;
  level?: number | null;
}
/**
 * The host says in advance how the rematch is to differ, so that it holds if a guest begins it.
 */
export interface PlanCommand {
  free_take?: boolean | null;
  hints?: boolean | null;
  look_ms?: number | null;
  tempo?: ("slow" | "normal" | "quick") | null;
  head_starts_ms?: number[] | null;
  short?: boolean | null;
  level?: number | null;
  type: "plan";
}
/**
 * Whoever holds a seat says who she is, with her own picture and name.
 */
export interface IntroduceCommand {
  seat: number;
  picture:
    | "tractor"
    | "apple"
    | "flower"
    | "boat"
    | "balloon"
    | "mushroom"
    | "star"
    | "rainbow"
    | "strawberry"
    | "cherries"
    | "banana"
    | "carrot"
    | "melon"
    | "lolly"
    | "cake"
    | "rocket"
    | "train"
    | "car"
    | "plane"
    | "bicycle"
    | "ball"
    | "drum"
    | "kite"
    | "teddy"
    | "ladybird"
    | "butterfly"
    | "snail"
    | "fish"
    | "umbrella"
    | "castle"
    | "mum"
    | "dad"
    | "grandma"
    | "grandpa"
    | "aunt"
    | "uncle"
    | "robot"
    | "bolt"
    | "cog"
    | "beep";
  name?: string | null;
  type: "introduce";
  person?: string | null;
}
/**
 * The sender goes off to a lesson, or is back from it.
 */
export interface LearnCommand {
  learning: boolean;
  type: "learn";
}
/**
 * The day's time is up at the sender's device, or a new day has begun there.
 */
export interface BedtimeCommand {
  bedtime: boolean;
  type: "bedtime";
}
/**
 * The host frees a seat for a new device, gives it to a bot, or takes it.
 */
export interface HandOverCommand {
  seat: number;
  to: "device" | "bot" | "host";
  seq: number;
  bot?: string | null;
  type: "hand_over";
}
/**
 * The host changes what is given and leaves the rest.
 */
export interface SettingsCommand {
  seq: number;
  hints?: boolean | null;
  look_ms?: number | null;
  tempo?: ("slow" | "normal" | "quick") | null;
  type: "settings";
}
export interface Snapshot {
  type: "state";
  seq: number;
  phase: "wait" | "draw" | "grab" | "place" | "play" | "over";
  turn: number | null;
  scores: number[];
  stalls: string[][];
  card: string | null;
  card_no: number;
  legal: number[];
  fits: number[];
  fills: number[];
  anywhere: boolean;
  covered: boolean;
  hand_sizes: number[];
  left: number;
  set_aside: number;
  winners: number[];
  won: string[][];
  leaders: number[];
  take_sizes: number[];
  rows_won: number[];
  grown: Growth | null;
  next_level: number | null;
  waiting_for: number[];
  may_hurry: boolean;
  quiet: boolean;
  look_left_ms: number;
  countdown_ms: number;
  events: (RevealedEvent | PlacedEvent | GrabbedEvent | TakenBackEvent | DealtEvent | HandedOverEvent)[];
  follows: number;
  barns?: number | null;
  filled?: number | null;
  hands: (string[] | null)[];
  plays: {
    [k: string]: number[];
  };
  takes: {
    [k: string]: number[];
  };
  fit_nowhere: string[];
  undo: boolean;
  rewind: boolean;
  may_hint: boolean;
  calls: Call[];
  lesson: LessonView | null;
  mode: "classic" | "avoid" | "race" | "hand" | "hand_avoid" | "match" | "together";
  variant: VariantInfo;
  free_take: boolean;
  short: boolean;
  next: string | null;
  seats: SeatView[];
  handovers: Handover[];
  host: boolean;
  hints: boolean;
  pace: number;
  tempo: "slow" | "normal" | "quick";
  look_ms: number;
}
/**
 * What the growing robot's seat is to have in these people's next game of this mode.
 */
export interface Growth {
  skill: number;
  games: number;
}
export interface RevealedEvent {
  seat: number;
  card: string;
  type: "revealed";
}
export interface PlacedEvent {
  seat: number;
  card: string;
  stall: number;
  taken: number;
  fills: boolean;
  type: "placed";
}
export interface GrabbedEvent {
  seat: number;
  card: string;
  stall: number;
  missing: string[];
  gain: number;
  keeps_card: boolean;
  outrun: number[];
  type: "grabbed";
}
/**
 * The placing whose card is open again, however many moves went with it.
 */
export interface TakenBackEvent {
  seat: number;
  card: string;
  stall: number;
  type: "taken_back";
}
/**
 * A card went to this seat's hand. Events are the same for everybody, so it is not named.
 */
export interface DealtEvent {
  seat: number;
  type: "dealt";
}
/**
 * Somebody else has this seat's hand from now on.
 */
export interface HandedOverEvent {
  seat: number;
  to: "device" | "bot" | "host";
  type: "handed_over";
}
/**
 * A grab that has not been judged yet. Other devices are not told the stall, or they could copy it.
 */
export interface Call {
  seat: number;
  stall: number | null;
}
export interface LessonView {
  topic:
    | (
        | "first"
        | "turns"
        | "fits"
        | "only_new"
        | "mixed"
        | "one_is_enough"
        | "anywhere"
        | "almost"
        | "fill"
        | "most"
        | "fewest"
        | "danger"
        | "dodge"
        | "forced"
        | "must_take"
        | "look"
        | "grab"
        | "grab_any_time"
        | "several"
        | "left_over"
        | "wrong_grab"
        | "penalty"
        | "choose"
        | "refill"
        | "secret"
        | "last_cards"
        | "find_filler"
        | "hold_back"
        | "costly"
        | "took_full"
        | "last_card"
        | "one_shared"
        | "not_last"
        | "fifth"
        | "sixth"
        | "no_match"
        | "took_sixth"
        | "took_row"
        | "barns"
        | "lantern"
        | "for_all"
      )
    | null;
  grab: number | null;
  place: number | null;
  fills: boolean;
  stall: number | null;
  card?: string | null;
  chosen?: CardLesson[];
}
/**
 * What the owl says once this card of the hand is chosen.
 */
export interface CardLesson {
  card: string;
  topic:
    | "first"
    | "turns"
    | "fits"
    | "only_new"
    | "mixed"
    | "one_is_enough"
    | "anywhere"
    | "almost"
    | "fill"
    | "most"
    | "fewest"
    | "danger"
    | "dodge"
    | "forced"
    | "must_take"
    | "look"
    | "grab"
    | "grab_any_time"
    | "several"
    | "left_over"
    | "wrong_grab"
    | "penalty"
    | "choose"
    | "refill"
    | "secret"
    | "last_cards"
    | "find_filler"
    | "hold_back"
    | "costly"
    | "took_full"
    | "last_card"
    | "one_shared"
    | "not_last"
    | "fifth"
    | "sixth"
    | "no_match"
    | "took_sixth"
    | "took_row"
    | "barns"
    | "lantern"
    | "for_all";
  stall: number | null;
  place: number;
}
export interface VariantInfo {
  goal: "most" | "fewest" | "barns";
  grabs: boolean;
  hand_size: number;
  matches: boolean;
  is_shared?: boolean;
}
export interface SeatView {
  name: string;
  named: boolean;
  picture:
    | "tractor"
    | "apple"
    | "flower"
    | "boat"
    | "balloon"
    | "mushroom"
    | "star"
    | "rainbow"
    | "strawberry"
    | "cherries"
    | "banana"
    | "carrot"
    | "melon"
    | "lolly"
    | "cake"
    | "rocket"
    | "train"
    | "car"
    | "plane"
    | "bicycle"
    | "ball"
    | "drum"
    | "kite"
    | "teddy"
    | "ladybird"
    | "butterfly"
    | "snail"
    | "fish"
    | "umbrella"
    | "castle"
    | "mum"
    | "dad"
    | "grandma"
    | "grandpa"
    | "aunt"
    | "uncle"
    | "robot"
    | "bolt"
    | "cog"
    | "beep";
  bot: string | null;
  free: boolean;
  away: boolean;
  mine: boolean;
  head_start_ms: number;
  left: boolean;
  skill?: number | null;
  games?: number;
  stand_in?: ("absent" | "failed" | "illegal" | "slow") | null;
  learning?: boolean;
  person?: string | null;
  bedtime?: boolean;
  from_host?: boolean;
}
/**
 * A seat, and with it its hand, went to somebody else with the entry `seq`.
 */
export interface Handover {
  seat: number;
  to: "device" | "bot" | "host";
  seq: number;
}
export interface Ping {
  n: number;
  type: "ping";
}
export interface HintReply {
  seq: number;
  hint: Hint;
  type: "hint";
}
/**
 * A good move, and something true about it that a child can be shown.
 */
export interface Hint {
  stall: number;
  reason:
    | "only"
    | "fills"
    | "shortest"
    | "would_fill"
    | "leaves"
    | "nearly_full"
    | "roomy"
    | "brings"
    | "any"
    | "prepares"
    | "matches"
    | "fifth"
    | "would_be_sixth"
    | "cheapest"
    | "takes";
  other: number | null;
  animals: string[];
  cards: number;
  card?: string | null;
}
export interface Reaction {
  type: "reaction";
  seat: number;
  with: "wave" | "clap" | "heart";
}
export interface ErrorMessage {
  code:
    | "stale"
    | "not_your_turn"
    | "illegal"
    | "too_early"
    | "too_late"
    | "malformed"
    | "forbidden"
    | "unavailable"
    | "too_fast"
    | "gone";
  message: string;
  type: "error";
  reason?:
    | (
        | "empty_file"
        | "too_large"
        | "no_record"
        | "bad_encoding"
        | "bad_json"
        | "newer_format"
        | "bad_record"
        | "bad_move"
        | "illegal_move"
        | "bad_name"
        | "bad_deck"
        | "seat_taken"
        | "picture_taken"
        | "log_full"
        | "damaged_game"
        | "too_many_tables"
        | "too_many_sockets"
        | "coach_busy"
        | "coach_failed"
        | "cannot_listen"
        | "needs_server"
        | "small_deck"
        | "secret_hands"
      )
    | null;
}
export interface NewTable {
  mode?: "classic" | "avoid" | "race" | "hand" | "hand_avoid" | "match" | "together";
  seats: NewSeat[];
  first?: number;
  free_take?: boolean;
  deck?: {
    [k: string]: number;
  } | null;
  short?: boolean;
  look_ms?: number;
  pace?: number;
  tempo?: "slow" | "normal" | "quick";
  hints?: boolean;
  lesson?: boolean;
  barns?: number | null;
  level?: number | null;
}
export interface NewSeat {
  name?: string | null;
  picture?:
    | (
        | "tractor"
        | "apple"
        | "flower"
        | "boat"
        | "balloon"
        | "mushroom"
        | "star"
        | "rainbow"
        | "strawberry"
        | "cherries"
        | "banana"
        | "carrot"
        | "melon"
        | "lolly"
        | "cake"
        | "rocket"
        | "train"
        | "car"
        | "plane"
        | "bicycle"
        | "ball"
        | "drum"
        | "kite"
        | "teddy"
        | "ladybird"
        | "butterfly"
        | "snail"
        | "fish"
        | "umbrella"
        | "castle"
        | "mum"
        | "dad"
        | "grandma"
        | "grandpa"
        | "aunt"
        | "uncle"
        | "robot"
        | "bolt"
        | "cog"
        | "beep"
      )
    | null;
  bot?: string | null;
  remote?: boolean;
  head_start_ms?: number;
  skill?: number | null;
  games?: number;
  person?: string | null;
}
export interface Created {
  id: string;
  token: string;
  url: string;
}
export interface Joined {
  token: string;
  seat: number;
}
export interface TableInfo {
  id: string;
  mode: "classic" | "avoid" | "race" | "hand" | "hand_avoid" | "match" | "together";
  phase: "wait" | "draw" | "grab" | "place" | "play" | "over";
  seats: SeatView[];
  scores: number[];
  left: number;
  next: string | null;
  card_no: number;
  admitted: boolean;
  short?: boolean;
  grown?: Growth | null;
  next_level?: number | null;
  barns?: number | null;
  filled?: number | null;
}
export interface Network {
  switchable: boolean;
  open: boolean;
  addresses: string[];
}
export interface OwnCopy {
  at_home: boolean;
  digests: {
    [k: string]: string;
  } | null;
}
export interface CopyChange {
  records: CopiedRecord[];
  people?: CopiedPerson[] | null;
  begin?: boolean;
}
/**
 * One record of a household, whose `text` is without its `tokens`. An empty text deletes it.
 */
export interface CopiedRecord {
  key: string;
  text: string;
  digest: string;
  tokens: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\x00]*$".
     */
    [k: string]: string;
  };
}
export interface CopiedPerson {
  picture:
    | "tractor"
    | "apple"
    | "flower"
    | "boat"
    | "balloon"
    | "mushroom"
    | "star"
    | "rainbow"
    | "strawberry"
    | "cherries"
    | "banana"
    | "carrot"
    | "melon"
    | "lolly"
    | "cake"
    | "rocket"
    | "train"
    | "car"
    | "plane"
    | "bicycle"
    | "ball"
    | "drum"
    | "kite"
    | "teddy"
    | "ladybird"
    | "butterfly"
    | "snail"
    | "fish"
    | "umbrella"
    | "castle"
    | "mum"
    | "dad"
    | "grandma"
    | "grandpa"
    | "aunt"
    | "uncle"
    | "robot"
    | "bolt"
    | "cog"
    | "beep";
  name: string;
}
export interface CopyList {
  at_home: boolean;
  at_the_computer: boolean;
  copies: Copy[];
}
export interface Copy {
  id: string;
  people: CopiedPerson[];
  saved_at: number;
  allowed_for: number;
}
export interface BroughtBack {
  secret: string;
  records: CopiedRecord[];
}
export interface Attempt {
  stalls: string[][];
  cards: string[];
  barns: number;
  placings: number[];
}
/**
 * The reasons:
 *
 * - `back`: the goal is out of reach, so the last card has to be taken back.
 * - `fills`: the open card helps to fill `barn`, which is its `stall`.
 * - `spares`: the open card is not needed, and other cards fill `barn`.
 * - `trap`: with the open card in `tempting`, `barn` fills even if all others are placed as well as can be.
 * - `any`: every allowed stall will do.
 */
export interface PuzzleHint {
  reason: "back" | "fills" | "spares" | "trap" | "any";
  stall?: number | null;
  barn?: number | null;
  joining?: number[];
  tempting?: number | null;
}
export type Mode = "classic" | "avoid" | "race" | "hand" | "hand_avoid" | "match" | "together";
export type Picture = "tractor" | "apple" | "flower" | "boat" | "balloon" | "mushroom" | "star" | "rainbow" | "strawberry" | "cherries" | "banana" | "carrot" | "melon" | "lolly" | "cake" | "rocket" | "train" | "car" | "plane" | "bicycle" | "ball" | "drum" | "kite" | "teddy" | "ladybird" | "butterfly" | "snail" | "fish" | "umbrella" | "castle" | "mum" | "dad" | "grandma" | "grandpa" | "aunt" | "uncle" | "robot" | "bolt" | "cog" | "beep";
export type Tempo = "slow" | "normal" | "quick";
export type Topic = "first" | "turns" | "fits" | "only_new" | "mixed" | "one_is_enough" | "anywhere" | "almost" | "fill" | "most" | "fewest" | "danger" | "dodge" | "forced" | "must_take" | "look" | "grab" | "grab_any_time" | "several" | "left_over" | "wrong_grab" | "penalty" | "choose" | "refill" | "secret" | "last_cards" | "find_filler" | "hold_back" | "costly" | "took_full" | "last_card" | "one_shared" | "not_last" | "fifth" | "sixth" | "no_match" | "took_sixth" | "took_row" | "barns" | "lantern" | "for_all";
export type Variant = VariantInfo;
