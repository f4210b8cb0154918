// The page's first bytes, built for any browser to read: whatever stops the start, the page says so.
// It brings its own words, since the download may end before the body begins.

const APOLOGY =
  "<p>ゲームを起動できませんでした。ページを読み込み直してください。直らないときは、ブラウザーを最新にして、WebAssembly が有効か確かめてください。</p>" +
  '<p lang="en">The game could not start. Reload the page. If that does not help, update your browser and check that WebAssembly is turned on.</p>';

/** Chromium tells a page nothing of a download that is reset, so this much silence counts as its end. */
const SILENT_SECONDS = 5;

const root = document.documentElement;
let [progress, silence] = ["", 0];

function fail() {
  if (root.classList.contains("failed")) return;
  root.classList.add("failed");
  const apology = `<div class="apology" id="failure" role="alert">${APOLOGY}</div>`;
  root.insertAdjacentHTML("beforeend", apology);
}

function downloadStopped() {
  if (!window.boot?.arrived) fail();
  dispatchEvent(new Event("downloadstop"));
}

/** Until the board is whole the browser paints nothing of this document. */
function startAfresh() {
  clearInterval(watch);
  document.open();
  document.write(`<meta name="viewport" content="width=device-width">${APOLOGY}`);
  document.close();
}

const watch = setInterval(() => {
  const { scripts } = document;
  const now = `${scripts.length} ${scripts[scripts.length - 1].text.length}`;
  silence = now === progress ? silence + 1 : 0;
  progress = now;
  if (silence !== SILENT_SECONDS) return;
  if (document.getElementById("modal")) downloadStopped();
  else startAfresh();
}, 1000);

document.addEventListener("readystatechange", () => {
  clearInterval(watch);
  downloadStopped();
});
addEventListener("error", fail);
addEventListener("unhandledrejection", fail);

window.guard = {
  isDownloading: () => document.readyState === "loading" && silence < SILENT_SECONDS,
  dismiss() {
    removeEventListener("error", fail);
    removeEventListener("unhandledrejection", fail);
    // A silent download may have been only slow.
    root.classList.remove("failed");
    document.getElementById("failure")?.remove();
  },
};
