export const bigScreen = {};
