// Says why the client did not start. It is sent as it stands, and must run in any browser at all.
// biome-ignore-all lint/complexity: so it keeps to the JavaScript of 2009
(function () {
  var notice = document.getElementById("start");

  /** Chrome 90 and Safari 15 were the first to have both. */
  function isNewEnough() {
    var takesSignal = false;
    var options = Object.defineProperty({}, "signal", {
      get: function () {
        takesSignal = true;
        return undefined;
      },
    });
    addEventListener("test", null, options);
    return takesSignal && CSS.supports("aspect-ratio", "1");
  }

  if (!isNewEnough()) {
    notice.className = "too-old";
    document.getElementById("start-failed").hidden = true;
    document.getElementById("start-too-old").hidden = false;
  }
  addEventListener("load", function () {
    notice.className = notice.className || "failed";
  });
  notice.onsubmit = function () {
    location.reload();
    return false;
  };
})();
