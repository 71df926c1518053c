"""One Python file, with its .js and .css, for each widget."""
