import localFont from "next/font/local";

const text = localFont({
  src: "../node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2",
  variable: "--font-text",
  weight: "100 900",
});

const heading = localFont({
  src: "../node_modules/@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff2",
  variable: "--font-heading",
  weight: "700",
});

/** Sets the variables that the font families in globals.css read. */
export const FONT_CLASSES = `${text.variable} ${heading.variable}`;
