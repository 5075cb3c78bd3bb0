"""An idle page imports every module of every game, which costs a test more than it wins back."""

# Without the list, a page imports each module when it is first needed, as it does for a quick player.
NO_PRELOADING = """
Object.defineProperty(globalThis, "pyodide", {
    configurable: true,
    set(value) {
        value.FS.writeFile("/lib/python3.13/site-packages/import-order.json", "[]");
        Object.defineProperty(globalThis, "pyodide", { value });
    },
});
"""
