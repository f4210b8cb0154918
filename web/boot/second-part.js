export const secondPart = () => import("./second.js");
