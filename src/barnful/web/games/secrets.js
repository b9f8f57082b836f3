/** Makes 192 random bits, in the letters of a token. */
export function newSecret() {
  const letters = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));
  return letters.replaceAll("+", "-").replaceAll("/", "_");
}
