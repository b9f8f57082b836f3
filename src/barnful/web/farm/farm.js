import { openDialog } from "../parts/dialog.js";
import { medal } from "../parts/player.js";
import { choiceName, words } from "../speech/words.js";

/** @import { Child } from "../core/children.js" */

/** @param {Child} child */
export const openFarm = (child) => openDialog("notice", words().farmOf(choiceName(child)), medal(child.picture));
