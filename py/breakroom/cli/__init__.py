"""The `breakroom` command. The site leaves this folder out, so it may import what a browser lacks."""
