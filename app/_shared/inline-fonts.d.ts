/** next.config.ts has a font file bundled: as a data URL by the release build, as bytes in development. */
declare module "*.woff" {
  const font: string | Uint8Array;
  export default font;
}
