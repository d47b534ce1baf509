// Builds the client a second time for old browsers, and puts the gate that chooses in the page.
import { readdirSync, readFileSync } from "node:fs";
import { build, type Plugin, type ResolvedConfig, type Rolldown } from "vite";
import { legacyStyles } from "./styles.ts";

// Televisions of 2021, and the first versions of the others that have <dialog>.
const TARGET = ["chrome79", "firefox98", "safari15.4"];
const ENTRY = /<script type="module" crossorigin src="(.+?)"><\/script>/;

async function buildLegacy({ root, base, logLevel, css, build: modern }: ResolvedConfig) {
  const built = await build({
    configFile: false,
    root,
    base,
    logLevel,
    css: { modules: css.modules, postcss: { plugins: legacyStyles } },
    build: {
      write: false,
      target: TARGET,
      assetsInlineLimit: modern.assetsInlineLimit,
      reportCompressedSize: false,
      // This build has all that the other has, and core-js.
      license: { fileName: "LICENSES.md" },
      rolldownOptions: {
        checks: modern.rolldownOptions.checks,
        input: `${root}/src/legacy/main.ts`,
        output: {
          entryFileNames: "assets/legacy-[name]-[hash].js",
          chunkFileNames: "assets/legacy-[name]-[hash].js",
          // Pictures and fonts keep their names, and so are shared.
          assetFileNames: ({ names }) =>
            `assets/${names[0]?.endsWith(".css") ? "legacy-" : ""}[name]-[hash][extname]`,
        },
      },
    },
  });
  return (built as Rolldown.RolldownOutput).output;
}

const entryIn = (files: (Rolldown.OutputChunk | Rolldown.OutputAsset)[]) =>
  files.find((file) => file.type === "chunk" && file.isEntry) as Rolldown.OutputChunk;

function gateSource(root: string, files: Record<string, string>): string {
  const read = (file: string) => readFileSync(`${root}/src/${file}`, "utf8");
  const languages = readdirSync(`${root}/src/words`).filter((name) => !name.includes("."));
  const sentences = Object.fromEntries(
    languages.map((code) => [code, JSON.parse(read(`words/${code}/too-old.json`))]),
  );
  const gate = read("legacy/gate.js").replace(/^\/\/.*\n/gm, "");
  return `(${gate})(${JSON.stringify(files)}, ${JSON.stringify(sentences)});\n`;
}

export function legacyBuild(): Plugin {
  let config: ResolvedConfig;
  let gate: string;
  return {
    name: "legacy-build",
    apply: "build",
    configResolved(resolved) {
      config = resolved;
    },
    async generateBundle(_, bundle) {
      const files = await buildLegacy(config);
      for (const file of files.filter(({ fileName }) => !(fileName in bundle))) {
        const source = file.type === "chunk" ? file.code : file.source;
        this.emitFile({ type: "asset", fileName: file.fileName, source });
      }
      const [modern, legacy] = [entryIn(Object.values(bundle)), entryIn(files)];
      const [styles] = legacy.viteMetadata?.importedCss ?? [];
      const source = gateSource(config.root, {
        modern: `./${modern.fileName}`,
        legacy: `./${legacy.fileName}`,
        legacyStyles: `./${styles}`,
      });
      gate = this.getFileName(this.emitFile({ type: "asset", name: "gate.js", source }));
    },
    transformIndexHtml: {
      order: "post",
      handler(html) {
        if (!ENTRY.test(html))
          throw new Error("The page has no entry script to put a gate before.");
        // The modern build is fetched alongside the gate, so that it comes no later for it.
        const preload = '<link rel="modulepreload" crossorigin href="$1">';
        return html.replace(ENTRY, `<script defer src="./${gate}"></script>\n    ${preload}`);
      },
    },
  };
}
