/** What the device holds that must not be lost, and the presses that may take some of it away. */
export function pockets(monkey, { undoLabels }) {
  monkey.onStored("saved:", ({ id, isWaiting }) => {
    if (isWaiting) monkey.log.earned.push(`results/${id}`);
  });

  // Whatever deletes asks first, but for the Undo of a save that added a deck.
  function notePress({ target }) {
    const button = target.closest?.("button");
    const isUndo = undoLabels.includes(button?.textContent.trim());
    if (isUndo || button?.matches(".message .grave")) monkey.log.deleted.push(button.textContent);
  }
  addEventListener("click", notePress, { capture: true });

  const local = (collection) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(`${monkey.PREFIX}${collection}:`))
      .flatMap((key) => JSON.parse(localStorage.getItem(key))?.value ?? []);

  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  let database;

  async function keysInDatabase() {
    const name = `${monkey.PREFIX}household`;
    // To open it first would be to make it, with no stores.
    if (!database && (await indexedDB.databases()).some((one) => one.name === name))
      database = await answerTo(indexedDB.open(name));
    return database ? answerTo(database.transaction("rows").objectStore("rows").getAllKeys()) : [];
  }

  /** A sitting with no score between people makes way for its like. */
  const isScored = ({ kind, seats }) =>
    kind !== "sitting" || seats.filter(({ person }) => person).length > 1;

  /** Each as "collection/key". */
  monkey.holdings = async () => [
    // These first, since they move from here to the database.
    ...local("saved").flatMap(({ id, isWaiting }) => (isWaiting ? `results/${id}` : [])),
    ...local("person").flatMap(({ id, formerIds = [] }) =>
      [id, ...formerIds].map((one) => `people/${one}`),
    ),
    ...local("series")
      .filter((series) => isScored(series) && !series.isPrivate)
      .flatMap(({ games }) =>
        games.flatMap(({ id, finished }) => (finished ? `series/${id}` : [])),
      ),
    ...(await keysInDatabase()).filter((key) => /^(decks|results)\//.test(key)),
  ];
}
