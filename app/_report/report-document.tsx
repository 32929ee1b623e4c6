import type { ReactNode } from "react";
import { IsStatic } from "@/components/islands/island";
import { SiteBody } from "@/components/ui/site-frame";
import { SiteLinks } from "@/components/ui/site-nav";
import { SiteHead } from "../_shared/site-head";

/** Addresses with a hash of their content, filled in by scripts/bundle-report-page.mjs. */
declare const REPORT_ASSETS: { scripts: string[]; stylesheets: string[] };

interface ReportDocumentProps {
  title: string;
  /** Further tags for the head. */
  head: ReactNode;
  nonce: string;
  children: ReactNode;
}

/** Does for a report what layout.tsx does for Next's pages. */
export function ReportDocument({ title, head, nonce, children }: ReportDocumentProps): ReactNode {
  return (
    <html lang="en" data-arriving="">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Skillbento`}</title>
        {head}
        <SiteHead />
        {/* Half a header, once painted, would move as the rest of it arrives. */}
        <link rel="expect" href="#header" blocking="render" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        {REPORT_ASSETS.stylesheets.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        {REPORT_ASSETS.scripts.map((src) => (
          <script key={src} type="module" defer src={src} nonce={nonce} fetchPriority="low" />
        ))}
      </head>
      <IsStatic value>
        <SiteBody links={SiteLinks}>{children}</SiteBody>
      </IsStatic>
    </html>
  );
}
