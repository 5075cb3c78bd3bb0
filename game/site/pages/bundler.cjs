// node bundler.cjs CHECK ENTRY...: bundles with esbuild, and prints the results and the npm packages used, as JSON.
// CHECK is the script that every browser must be able to parse.
const path = require("node:path");
const esbuild = require("esbuild");

const OLDEST_BROWSERS = ["chrome103", "edge103", "firefox113", "safari16.4", "ios16.4"];
const [check, ...entries] = process.argv.slice(2);

function bundle(entryPoints, target) {
  return esbuild.build({
    entryPoints,
    target,
    absWorkingDir: path.resolve(check, "../.."),
    nodePaths: [process.env.NODE_PATH],
    bundle: true,
    define: { "process.env.NODE_ENV": '"production"' },
    loader: { ".ttf": "file" },
    entryNames: "[name]",
    assetNames: "[name]-[hash]",
    // Names are kept, for the details on the error page.
    minifyWhitespace: true,
    minifySyntax: true,
    outdir: "out",
    write: false,
    metafile: true,
    logLevel: "error",
  });
}

Promise.all([bundle([check], "es5"), bundle(entries, OLDEST_BROWSERS)])
  .then((results) => {
    const files = Object.fromEntries(
      results
        .flatMap(({ outputFiles }) => outputFiles)
        .map((file) => [path.basename(file.path), Buffer.from(file.contents).toString("base64")]),
    );
    const packages = results
      .flatMap(({ metafile }) => Object.keys(metafile.inputs))
      .flatMap((input) => input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
    console.log(JSON.stringify({ files, packages }));
  })
  .catch((error) => {
    // esbuild has printed its own errors, with the lines at fault.
    if (!error.errors) console.error(error);
    process.exitCode = 1;
  });
