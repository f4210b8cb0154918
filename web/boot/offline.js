/** Its part comes last, so the worker does not fetch the page while the page is still on its way. */
export function offerOffline() {
  if (!location.protocol.startsWith("http")) return;
  import("./install.js").then(
    ({ install }) => install(),
    () => {}, // After a download that was cut, the next visit offers it.
  );
}
