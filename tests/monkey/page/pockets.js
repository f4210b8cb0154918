/** What the device holds that must not be lost, and the presses that may take some of it away. */
export function pockets(monkey, { deleters }) {
  const resultKey = ({ id, daily, relaxed }) => (daily ? `${daily} ${Boolean(relaxed)}` : id);

  monkey.onStored("sittings", (after, before) => {
    monkey.log.sittings.push({ before: before ?? [], after });
  });
  monkey.onStored("result:", (report) => monkey.log.earned.push(resultKey(report)));
  // Any other activity may keep its games out of the records.
  monkey.onStored("game:", ({ id, over, daily, unrecorded, activity, save }, before) => {
    const counts = !unrecorded && !daily && (activity?.feature ?? "sitting") === "sitting";
    if (over && !before?.over && counts) monkey.log.ended.push({ id, save });
  });

  function notePress({ target }) {
    const button = target.closest?.("button");
    for (const [what, selector, texts] of deleters) {
      const isIt = button?.matches(selector) && texts.includes(button.textContent.trim());
      if (isIt) monkey.log.deleted.push(what);
    }
  }
  addEventListener("click", notePress, { capture: true });

  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  let database;

  monkey.holdings = async () => {
    // These first, since they move from here to the database.
    const waiting = Object.keys(localStorage)
      .filter((key) => key.startsWith(`${monkey.PREFIX}result:`))
      .flatMap((key) => JSON.parse(localStorage.getItem(key)) ?? []);
    const sittings = JSON.parse(localStorage.getItem(`${monkey.PREFIX}sittings`)) ?? [];
    // To open it first would be to make it, with no stores.
    if (!database && (await indexedDB.databases()).some(({ name }) => name === "shinkei-suijaku"))
      database = await answerTo(indexedDB.open("shinkei-suijaku"));
    const transaction = database?.transaction(["library", "results"]);
    const [decks, pages] = await Promise.all([
      transaction ? answerTo(transaction.objectStore("library").getAllKeys()) : [],
      transaction ? answerTo(transaction.objectStore("results").getAll()) : [],
    ]);
    const recorded = pages.flat().map(([, result]) => result);
    return { decks, results: [...waiting, ...recorded].map(resultKey), sittings: sittings.length };
  };
}
