/** A font file as a data URL. next.config.ts holds the rule. */
declare module "*.woff?inline" {
  const dataUrl: string;
  export default dataUrl;
}
