import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  // `npm run typecheck` does this once for the whole source, pages included.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@libsql/client", "pg", "pg-boss", "piscina", "satteri", "web-tree-sitter"],
};

export default config;
