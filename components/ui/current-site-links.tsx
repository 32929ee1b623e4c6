"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { SiteLinks, type SiteLinksProps } from "./site-nav";

/** Marks the page that the reader is on, which a layout is not told. */
export function CurrentSiteLinks(props: SiteLinksProps): ReactNode {
  return <SiteLinks {...props} current={usePathname()} />;
}
