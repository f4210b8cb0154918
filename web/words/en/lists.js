/** @type {typeof import("../ja/lists.js").lists} */
export const lists = {
  separator: "Separator",
  ownSeparator: "Or type one",
  separators: {
    "\t": "Tab",
    ",": "Comma",
    ";": "Semicolon",
    " ": "Space",
    "　": "Wide space",
    mixed: "Varies",
    none: "None",
  },
  quoted: (sign) => `“${sign}”`,
  encoding: "Encoding",
  switches: {
    heading: "The first row is a heading",
    title: "The top line is a title",
    numbers: "Leave out numbers and bullets",
    semicolons: "“;” ends a row",
    html: "Read it as HTML",
  },
  front: "Card 1",
  back: "Card 2",
  column: (column) => `Column ${column}`,
  useAsBack: "Use as card 2",
  tooWide: "Only the first 50 columns are read.",

  ask: {
    encoding: "The file's encoding is unclear. Which of these looks right?",
    separator: "Where does a line split into two cards?",
    undivided: "Nowhere",
    columns: (front) => `Which should pair with “${front}”?`,
    heading: (row) => `Is the “${row}” row a heading?`,
    no: "No",
    yes: "Yes",
  },

  row: {
    front: (row) => `Row ${row}, first card`,
    back: (row) => `Row ${row}, second card`,
    remove: (row) => `Remove row ${row}`,
    removed: (row) => `Removed row ${row}.`,
    shared: (side) => `Rows with “${side}” are never dealt together.`,
    oneSided: "Only one side, so it pairs with a copy of itself.",
    unused: (text) => `“${text}” is not on the cards.`,
    problems: {
      "too-long": "Not used: a card holds up to 80 characters.",
      empty: "Not used: the chosen columns are empty.",
      garbled: "Not used: some letters are garbled. Check the file's encoding.",
    },
  },

  errors: {
    "too-big": "A list can be up to 2 MB.",
    "too-many-rows": "A deck holds up to 1,000 rows. Split it into several.",
    "line-too-long": "A line has more than 10,000 characters. Put each pair on a line of its own.",
  },
};
