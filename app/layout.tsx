import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { SiteFooter, SiteHeader } from "@/components/ui/site-frame";
import { FONT_CLASSES } from "./fonts";
import "./globals.css";

// Each response carries its own script nonce, so no page can be rendered ahead of time.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Skillbento: should I install this Agent Skill?", template: "%s · Skillbento" },
  description:
    "Paste an Agent Skill's link or install command and get a shareable report on quality, security and fit.",
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f2f1ea" },
    { media: "(prefers-color-scheme: dark)", color: "#0d1210" },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={FONT_CLASSES}>
      <body className="mx-auto flex min-h-dvh max-w-[78rem] flex-col px-3 sm:px-6 print:block print:px-0">
        <SiteHeader />
        <main id="content" className="min-w-0 flex-1">
          {children}
        </main>
        <SiteFooter />
      </body>
    </html>
  );
}
