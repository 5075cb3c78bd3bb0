"""What Python runs in the browser: the game, its libraries and Pyodide, as bytecode."""
