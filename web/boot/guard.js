// The page's first bytes, built for any browser to read: whatever stops the start, the page says so.
// It brings its own words, since the download may end before the body begins.

const APOLOGY =
  "<p>ゲームを起動できませんでした。ページを読み込み直してください。直らないときは、ブラウザーを最新にして、WebAssembly が有効か確かめてください。</p>" +
  '<p lang="en">The game could not start. Reload the page. If that does not help, update your browser and check that WebAssembly is turned on.</p>';

function fail() {
  const root = document.documentElement;
  if (root.classList.contains("failed")) return;
  root.classList.add("failed");
  const apology = `<div class="apology" id="failure" role="alert">${APOLOGY}</div>`;
  root.insertAdjacentHTML("beforeend", apology);
}

addEventListener("error", fail);
addEventListener("unhandledrejection", fail);
// Not "load", which a download that is reset never fires.
document.addEventListener("readystatechange", () => {
  if (!window.boot?.arrived) fail();
});

window.guard = {
  dismiss() {
    removeEventListener("error", fail);
    removeEventListener("unhandledrejection", fail);
  },
};
