// node icons.cjs SVG...: draws each file as a PNG beside it. WebAssembly gives the same bytes on every machine.
const fs = require("node:fs");
const { initWasm, Resvg } = require("@resvg/resvg-wasm");

initWasm(fs.readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm"))).then(() => {
  for (const file of process.argv.slice(2)) {
    fs.writeFileSync(file.replace(/svg$/, "png"), new Resvg(fs.readFileSync(file)).render().asPng());
  }
});
