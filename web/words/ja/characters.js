export const characters = {};
