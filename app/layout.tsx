import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { SiteBody } from "@/components/ui/site-frame";
import "./globals.css";

// Each response carries its own script nonce, so no page can be rendered ahead of time.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Skillbento: should I install this Agent Skill?", template: "%s · Skillbento" },
  description:
    "Paste an Agent Skill's link or install command and get a shareable report on quality, security and fit.",
  icons: { icon: { url: "/icon.svg", type: "image/svg+xml" } },
};

export const viewport: Viewport = {
  themeColor: [
    { color: "#f2f1ea", media: "(prefers-color-scheme: light)" },
    { color: "#0d1210", media: "(prefers-color-scheme: dark)" },
  ],
};

/** As in the `@font-face` rules of fonts.css. */
const FONTS = ["/fonts/geist.woff2", "/fonts/bricolage-grotesque-700.woff2"];

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  for (const font of FONTS) preload(font, { as: "font", type: "font/woff2", crossOrigin: "" });
  return (
    <html lang="en">
      <head>
        {/* Half a page, once painted, would move as the rest of it arrives. */}
        <link rel="expect" href="#site-footer" blocking="render" />
      </head>
      <SiteBody>{children}</SiteBody>
    </html>
  );
}
