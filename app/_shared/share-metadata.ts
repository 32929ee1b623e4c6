import type { Metadata } from "next";
import { headers } from "next/headers";
import type { Visibility } from "@/lib/model/report";
import { siteUrl } from "@/lib/server/site-url";

interface Shared {
  title: string;
  description: string;
  path: string;
  /** By default `<path>/preview.png`. */
  imagePath?: string;
  visibility: Visibility;
}

export const UNLISTED: Metadata = { robots: { index: false, follow: false }, referrer: "no-referrer" };

export async function shareMetadata({ title, description, path, imagePath, visibility }: Shared): Promise<Metadata> {
  const site = siteUrl(await headers());
  const url = site + path;
  const images = [{ url: site + (imagePath ?? `${path}/preview.png`), width: 1200, height: 630, alt: title }];
  return {
    title,
    description,
    openGraph: { title, description, url, images, siteName: "Skillbento", type: "article" },
    twitter: { card: "summary_large_image", title, description, images },
    ...(visibility === "unlisted" ? UNLISTED : { alternates: { canonical: url } }),
  };
}
