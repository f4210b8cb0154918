// npm runs this before packing, which is also how it installs from git: then dist/ must be built.
// It also runs it after a plain `npm install` in the checkout, which should not need a compiler.
import { relative } from "node:path";

const { npm_command: command, INIT_CWD: calledFrom = "." } = process.env;
const isInCheckout = !relative(".", calledFrom).startsWith("..");
if (command === "pack" || command === "publish" || !isInCheckout) await import("./build.js");
