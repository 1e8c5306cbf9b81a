"""Shipped in stdlib.zip, where Python runs it ahead of Pyodide's own imports, to make those quicker."""

import sys
import zipimport


class BytecodeArchive(zipimport.zipimporter):
    """One of the site's archives, which hold only bytecode and never change. Saves a twentieth of the start."""

    def get_filename(self, fullname: str) -> str:
        """The base class loads the whole module to learn this, and then loads it again to run it."""
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"

    def invalidate_caches(self) -> None:
        """Keep the list of files, which micropip would have us read again."""


def import_on_first_use(name: str) -> None:
    """Put a stand-in in the module's place. importlib's LazyLoader would wake at the first `import` statement."""
    stand_in = sys.modules[name] = type(sys)(name)

    def forward(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = forward


sys.path_hooks.insert(0, BytecodeArchive)
sys.path_importer_cache.clear()
import_on_first_use("_colorize")  # The slowest module of all, and only a traceback needs it.
