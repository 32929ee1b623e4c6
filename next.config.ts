import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  // Titles and previews go in the head for every reader, not streamed in later for those with JavaScript.
  htmlLimitedBots: /.*/,
  // `npm run typecheck` does this once for the whole source, pages included.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["libsql", "pg", "pg-boss", "piscina", "satteri", "web-tree-sitter"],
  // The preview image's font is compiled in, since an installed package has no font files to read.
  turbopack: { rules: { "*.woff": { type: "bytes" } } },
  webpack: (webpack: { module: { rules: object[]; generator: Record<string, unknown> } }) => {
    webpack.module.rules.push({ test: /\.woff$/, type: "asset/inline" });
    // Next names the files of every kind of asset, which webpack refuses for an inline one.
    const { asset, ...others } = webpack.module.generator;
    webpack.module.generator = { ...others, "asset/resource": asset };
    return webpack;
  },
  // A catch-all page cannot have a child route.
  rewrites: async () => ({ beforeFiles: [{ source: "/s/:source+/badge.svg", destination: "/badges/:source+" }] }),
};

export default config;
