/** So much of an assignment's id stays in the address, for a reload. */
export const MARK_DIGITS = 8;

export const LIMITS = {
  pupils: 200,
  attempts: 20,
  words: 200,
  editions: 99,
  /** Characters in a paste of hand-ins. */
  text: 4_000_000,
  /** Characters in the name of a class or an assignment, or in a name on a class list. */
  title: 40,
  /** Characters in a link that Google Classroom takes. */
  classroomLink: 2024,
};
