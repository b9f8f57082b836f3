import { adults } from "./adults.js";
import { common } from "./common.js";
import { ending } from "./ending.js";
import { farm } from "./farm.js";
import { lesson } from "./lessons.js";
import { paws } from "./paws.js";
import { review } from "./review.js";
import { room } from "./room.js";
import { rulebook } from "./rules.js";
import { saved } from "./saved.js";
import { start } from "./start.js";
import { table } from "./table.js";
import { guests, together } from "./together.js";
import { troubles } from "./troubles.js";
import { young } from "./young.js";

/** @type {typeof import("../en/all.js").en} */
export const de = {
  ...common,
  ...start,
  ...adults,
  ...room,
  ...saved,
  ...table,
  ...ending,
  ...review,
  farm,
  guests,
  lesson,
  paws,
  rulebook,
  together,
  troubles,
  young,
};
