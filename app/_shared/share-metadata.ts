import type { Metadata } from "next";
import { headers } from "next/headers";
import type { Visibility } from "@/lib/model/report";
import { siteUrl } from "@/lib/server/site-url";

interface Shared {
  title: string;
  description: string;
  /** Its preview image is at `<path>/preview.png`. */
  path: string;
  visibility: Visibility;
}

export const UNLISTED: Metadata = { robots: { index: false, follow: false }, referrer: "no-referrer" };

export async function shareMetadata({ title, description, path, visibility }: Shared): Promise<Metadata> {
  const url = siteUrl(await headers()) + path;
  const images = [{ url: `${url}/preview.png`, width: 1200, height: 630, alt: title }];
  return {
    title,
    description,
    openGraph: { title, description, url, images, siteName: "Skillbento", type: "article" },
    twitter: { card: "summary_large_image", title, description, images },
    ...(visibility === "unlisted" ? UNLISTED : { alternates: { canonical: url } }),
  };
}
