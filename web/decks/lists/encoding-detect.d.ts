declare module "encoding-japanese/src/encoding-detect.js" {
  const tests: Record<`is${"UTF8" | "UTF16" | "UTF16BE" | "SJIS"}`, (bytes: Uint8Array) => boolean>;
  export default tests;
}
