export const builtIn = {};
