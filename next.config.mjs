// Plain JavaScript, since an installed package reads this file as it starts, and has no compiler.
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD } from "next/constants.js";

/** Packages with native code or files of their own are loaded from node_modules. The rest are compiled in. */
export const INSTALLED_PACKAGES = ["libsql", "pg", "pg-boss", "satteri", "tinypool", "web-tree-sitter"];

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  allowedDevOrigins: ["127.0.0.1"],
  // Titles and previews go in the head for every reader, not streamed in later for those with JavaScript.
  htmlLimitedBots: /.*/,
  // `npm run typecheck` does this once for the whole source, pages included.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: INSTALLED_PACKAGES,
  // No page uses the image optimiser, which would otherwise work for anyone who asks.
  images: { unoptimized: true },
  experimental: {
    agentUpgrade: false,
    // Next holds a body in memory for the proxy, and no page takes one.
    proxyClientMaxBodySize: "16kb",
  },
  headers: async () => [
    { source: "/:path*", headers: [{ key: "x-content-type-options", value: "nosniff" }] },
    { source: "/fonts/:name", headers: [{ key: "cache-control", value: "public, max-age=31536000, immutable" }] },
    { source: "/illustrations/:name", headers: [{ key: "cache-control", value: "public, max-age=86400" }] },
  ],
  // A catch-all page cannot have a child route.
  rewrites: async () => ({ beforeFiles: [{ source: "/s/:source+/badge.svg", destination: "/badges/:source+" }] }),
};

/** The analysis runs in workers, which load a bundle of their own. */
export default async function configure(phase) {
  if (phase === PHASE_DEVELOPMENT_SERVER || phase === PHASE_PRODUCTION_BUILD) {
    const { bundle } = await import("./scripts/bundle.mjs");
    await bundle();
  }
  return config;
}
