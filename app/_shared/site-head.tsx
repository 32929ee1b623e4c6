import type { ReactNode } from "react";

/** As in the `@font-face` rules of fonts.css. */
const FONTS = ["/assets/geist-latin-wght-normal.woff2", "/assets/bricolage-grotesque-latin-700-normal.woff2"];

/** What the head of every page holds, whether Next draws it or not. */
export function SiteHead(): ReactNode {
  return (
    <>
      <meta name="theme-color" content="#f2f1ea" media="(prefers-color-scheme: light)" />
      <meta name="theme-color" content="#0d1210" media="(prefers-color-scheme: dark)" />
      {FONTS.map((font) => (
        <link key={font} rel="preload" href={font} as="font" type="font/woff2" crossOrigin="" />
      ))}
    </>
  );
}
