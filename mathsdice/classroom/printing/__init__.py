"""Things to print: self-contained HTML in black and white, for A4 or Letter."""
