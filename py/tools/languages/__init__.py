"""Extract the words of the site into gettext catalogues, and compile those for it. These modules need Babel."""
