// The part of the library that recognises encodings. The rest is 45 kB of tables and converters.
declare module "encoding-japanese/src/encoding-detect.js" {
  type Test = (bytes: Uint8Array) => boolean;
  export const isUTF8: Test, isUTF16LE: Test, isUTF16BE: Test, isSJIS: Test;
}
