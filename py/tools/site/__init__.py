"""The site build: `assemble.build_site` is the way in."""
