// node compile_in_pyodide.cjs STDLIB.zip SOURCES.zip TARGET.zip OPTIMIZE: runs the .py of this name.
const fs = require("node:fs");
const path = require("node:path");
const { loadPyodide } = require("pyodide");

const [stdLibURL, sources, target, optimize] = process.argv.slice(2);

// A fixed hash seed keeps the bytecode the same from build to build.
loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } }).then((pyodide) => {
  pyodide.FS.writeFile("sources.zip", fs.readFileSync(sources));
  pyodide.runPython(fs.readFileSync(path.join(__dirname, "compile_in_pyodide.py"), "utf8"));
  pyodide.globals.get("compile_zip")("sources.zip", "target.zip", Number(optimize));
  fs.writeFileSync(target, pyodide.FS.readFile("target.zip"));
});
