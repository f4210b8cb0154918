/** @type {typeof import("../ja/people.js").people} */
export const people = {
  title: "People",
  who: "Who is playing?",
  hint: "Each person has their own records, belt, stickers and words.",
  someoneNew: "Someone new",
  add: "Add",
  name: "Name",
  animal: "Your animal",
  age: "Age",
  needsNameOrAnimal: "Type a name, or choose an animal.",
  tooLong: (most) => `A name has at most ${most} characters.`,
  isHere: (name) => `“${name}” is here already. Choose another name.`,
  rename: "Rename",
  renamed: "The name was changed.",
  against: "Against each person",

  sameAs: "Merge with someone else",
  merge: "Merge",
  askMerge: (from, into) =>
    `Are “${from}” and “${into}” one person? Everything of “${from}” goes to “${into}”. This cannot be undone.`,
  merged: (from, into) => `“${from}” was merged into “${into}”.`,
  remove: "Remove this person",
  askRemove: (name) =>
    `Remove “${name}”, with their records, belt, stickers and words? Games with others here stay, without the name. This cannot be undone.`,
  removed: "The person was removed.",
};
