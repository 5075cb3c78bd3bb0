"""Page addresses, and the browser's Back, Forward and reload."""
