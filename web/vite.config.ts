import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { legacyBuild } from "./scripts/legacy/build.ts";
import { modules } from "./scripts/styles/modules.mjs";

export default defineConfig({
  base: "./",
  css: { modules },
  build: {
    outDir: "../src/parlour/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Most of the time goes to the plugins below, as it should.
    rolldownOptions: { checks: { bundlerTimings: false } },
    // Phones are kept for years. Older browsers get the legacy build.
    target: ["es2022", "chrome108", "firefox121", "safari16"],
  },
  // The dev server's search for dependencies does not take this from tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  server: {
    fs: { allow: [".", "../src/parlour/games", "../src/parlour/words"] },
    proxy: { "/api": { target: "http://127.0.0.1:8920", ws: true } },
  },
  plugins: [
    legacyBuild(),
    // Both, because browsers ask for brotli only over https, and a home network has none.
    compression({ algorithms: ["brotliCompress", "gzip"], include: /\.(js|css|svg)$/ }),
    {
      name: "base-at-root",
      apply: "serve",
      transformIndexHtml: (html) => html.replace('<base href="./"', '<base href="/"'),
    },
  ],
});
