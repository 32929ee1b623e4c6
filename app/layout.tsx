import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CurrentSiteLinks } from "@/components/ui/current-site-links";
import { SiteBody } from "@/components/ui/site-frame";
import { SiteHead } from "./_shared/site-head";
import "./globals.css";

// Each response carries its own script nonce, so no page can be rendered ahead of time.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Skillbento: should I install this Agent Skill?", template: "%s · Skillbento" },
  description:
    "Paste an Agent Skill's link or install command and get a shareable report on quality, security and fit.",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        <SiteHead />
      </head>
      <SiteBody links={CurrentSiteLinks}>{children}</SiteBody>
    </html>
  );
}
