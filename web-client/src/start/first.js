// Runs before any file has come: it begins what Join needs, and later says why the client did not start.
// It goes into the page as it stands, and must run in any browser at all.
// biome-ignore-all lint/complexity: so it keeps to the JavaScript of 2009
// biome-ignore-all lint/style/useTemplate: for the same reason
(function () {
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

  function guardStart() {
    var notice = document.getElementById("start");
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
  }

  // By then the page has been read, and the client's script has not yet run.
  document.onreadystatechange = function () {
    if (document.readyState === "interactive") guardStart();
  };

  function hasPlayers() {
    try {
      return "chautari.players" in localStorage;
    } catch (_) {
      return false;
    }
  }

  // These round trips pass while the client downloads. `net/socket.ts` and `session/player/keys.ts` take them over.
  var room = location.pathname.match(/\/r\/([0-9a-f]+)[^/]*$/);
  if (!room || !window.fetch) return;
  window.earlySocket = new WebSocket(document.baseURI.replace("http", "ws") + "api/rooms/" + room[1] + "/socket");
  if (hasPlayers()) return;
  window.earlyKeyring = fetch("api/keyring", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: "{}",
  })
    .then(function (answer) {
      return answer.ok ? answer.json() : null;
    })
    .catch(function () {
      return null;
    });
})();
