export const opponents = {};
