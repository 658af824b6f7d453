// Makes the files of the custom element's game from the built site, in the folder that it is given.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [site, outdir] = [here("../../crates/cli/site"), process.argv[2]];

// Each is one file, since a bundler moves and renames them one by one.
const shared = {
  outdir,
  bundle: true,
  alias: { site },
  minify: true,
  charset: "utf8",
  format: "iife",
  target: ["chrome108", "firefox121", "safari16.4"],
  define: { "import.meta.url": "location.href" },
  logLevel: "warning",
};
buildSync({ ...shared, entryPoints: [here("frame.js")], globalName: "game" });
buildSync({ ...shared, entryPoints: [here("frame.css")], loader: { ".woff2": "dataurl" } });
const worker = { worker: join(site, "start-worker.js") };
buildSync({ ...shared, entryPoints: worker, inject: [here("fetch.js")] });

for (const name of ["hanbeon_bg", "hanbeon_rest", "tutor_bg", "reader_bg"]) {
  copyFileSync(join(site, `${name}.wasm`), join(outdir, `${name}.wasm`));
}
copyFileSync(join(site, "libre-franklin-licence.txt"), join(outdir, "libre-franklin-licence.txt"));
