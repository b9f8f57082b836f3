// The lessons that were begun here, so that whoever leaves one by mistake goes on where she was.
// They are not saved, since after a longer break it is better to see a lesson from its start.

import { backend } from "../backend/backend.js";
import { groupKey } from "../household/groups.js";
import { nextMode, ridingGroup } from "../household/line-up.js";
import { home } from "../saved/home.js";

/** @import { Key } from "../backend/types.js" */

const KEPT_MS = 30 * 60_000;

/** @type {Map<string, { key: Key, began: number }>} */
const lessons = new Map();

/** Names the lesson that the wagon would get now. With other riders it is another, so that nobody misses its start. */
export const lessonName = () => `${nextMode(home())} ${groupKey(home(), ridingGroup(home()))}`;

/** @param {string} name @param {Key} key */
export function noteLessonBegun(name, key) {
  lessons.set(name, { key, began: Date.now() });
}

/** The wagon's lesson, if it was left a short while ago and can go on. */
export async function leftLesson() {
  const lesson = lessons.get(lessonName());
  if (!lesson || Date.now() - lesson.began > KEPT_MS) return undefined;
  const info = await backend.info(lesson.key).catch(() => null);
  return info && info.phase !== "over" ? lesson.key : undefined;
}
