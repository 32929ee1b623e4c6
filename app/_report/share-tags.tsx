import type { ReactNode } from "react";
import type { Visibility } from "@/lib/model/report";

interface ShareTagsProps {
  title: string;
  description: string;
  /** Absolute. Its preview image is at `<url>/preview.png`. */
  url: string;
  visibility: Visibility;
}

export const UNLISTED_TAGS = (
  <>
    <meta name="robots" content="noindex, nofollow" />
    <meta name="referrer" content="no-referrer" />
  </>
);

/** For search engines and link previews, as `shareMetadata` is on Next's pages. */
export function ShareTags({ title, description, url, visibility }: ShareTagsProps): ReactNode {
  const card = { title, description, image: `${url}/preview.png`, "image:alt": title };
  const graph = {
    ...card,
    "image:width": "1200",
    "image:height": "630",
    url,
    site_name: "Skillbento",
    type: "article",
  };
  return (
    <>
      <meta name="description" content={description} />
      {visibility === "unlisted" ? UNLISTED_TAGS : <link rel="canonical" href={url} />}
      {Object.entries(graph).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      {Object.entries({ card: "summary_large_image", ...card }).map(([name, content]) => (
        <meta key={name} name={`twitter:${name}`} content={content} />
      ))}
    </>
  );
}
