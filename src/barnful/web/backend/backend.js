// The page's one way to its games. In the static edition, the builder points this line at ../device/backend.js.

export { backend } from "./server.js";
