"""The site's HTML and all that it names: scripts, styles, icons, notices and lesson plans."""
