export const sitting = {};
