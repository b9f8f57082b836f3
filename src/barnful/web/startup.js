// Says why the page does not start. It is a classic script in ES5, since the oldest browsers must be able to run it.
// The notice is in index.html, and the first screen replaces it.

(function () {
  "use strict";

  var root = document.documentElement;

  /** The latest of what the page needs to arrive in Safari, Chrome and Firefox: see browsers.json. */
  function runsThePage() {
    return (
      "noModule" in document.createElement("script") &&
      "showModal" in document.createElement("dialog") &&
      "at" in [] &&
      CSS.supports("translate", "0")
    );
  }

  function runsPython() {
    // Safari learnt to look behind in 16.4, which is the oldest that Pyodide supports.
    return typeof WebAssembly === "object" && hasModuleWorkers() && hasIndexedDB() && RegExp("(?<=a)b").test("ab");
  }

  /** Only a browser that has them reads the option. The address is invalid, so nothing is fetched. */
  function hasModuleWorkers() {
    var wasRead = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        wasRead = true;
        return "module";
      },
    });
    try {
      new Worker("http://[", options);
    } catch (_invalid) {}
    return wasRead;
  }

  function hasIndexedDB() {
    try {
      return Boolean(window.indexedDB);
    } catch (_blocked) {
      return true; // It is there, and the page has words of its own for blocked storage.
    }
  }

  function isNewEnough() {
    try {
      return runsThePage() && (root.getAttribute("data-edition") !== "device" || runsPython());
    } catch (_unknown) {
      return false;
    }
  }

  /** @param {Event} event */
  function onFailure(event) {
    var ofScript = event.target === window || event.target instanceof HTMLScriptElement;
    var notice = document.getElementById("not-started");
    if (ofScript && notice) notice.className = "certain";
  }

  /** The link alone would drop the token in the address. @param {Event} event */
  function tryAgain(event) {
    event.preventDefault();
    location.reload();
  }

  if (!isNewEnough()) root.setAttribute("data-too-old", "");
  window.addEventListener("error", onFailure, true);
  window.addEventListener("unhandledrejection", onFailure);
  var link = document.getElementById("try-again");
  if (link) link.addEventListener("click", tryAgain);
})();
