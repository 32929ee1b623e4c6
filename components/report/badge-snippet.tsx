import type { ReactNode } from "react";
import { Snippet } from "../ui/snippet";

interface BadgeSnippetProps {
  label: string;
  /** Both are absolute. */
  imageUrl: string;
  pageUrl: string;
}

/** A bracket in a folder's name would end a Markdown link early. */
function inMarkdown(url: string): string {
  return url.replaceAll("(", "%28").replaceAll(")", "%29").replaceAll(" ", "%20");
}

export function BadgeSnippet({ label, imageUrl, pageUrl }: BadgeSnippetProps): ReactNode {
  const { pathname, search } = new URL(imageUrl);
  return (
    <div className="grid grid-cols-1 gap-2">
      <p className="flex items-center justify-between gap-3 text-sm font-medium">
        <span className="truncate">{label}</span>
        {/* By path, since the public URL may be another origin than this one. */}
        <img
          src={pathname + search}
          alt="Badge preview"
          height={20}
          loading="lazy"
          className="h-5 w-44 shrink-0 object-contain object-right"
        />
      </p>
      <Snippet
        brief
        text={`[![Skillbento report](${inMarkdown(imageUrl)})](${inMarkdown(pageUrl)})`}
        what={`badge Markdown: ${label}`}
      />
    </div>
  );
}
