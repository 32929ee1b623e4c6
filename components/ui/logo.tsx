import type { ReactNode } from "react";

/** Plain colours, not theme variables: the preview image draws it too. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="9" fill="#1c382e" />
      <rect x="5" y="5" width="12" height="22" rx="4" fill="#fffdf5" />
      <circle cx="11" cy="16" r="2.8" fill="#ea6f4f" />
      <rect x="19" y="5" width="8" height="10" rx="3.5" fill="#7fcf88" />
      <rect x="19" y="17" width="8" height="10" rx="3.5" fill="#f0c250" />
    </svg>
  );
}
