#!/usr/bin/env python3
"""Build, serve, test and measure Breakroom. `python3 build.py --help` lists the commands."""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file must run on an old Python to say so.
    sys.exit("Breakroom needs Python 3.11 or later. Install it, then run this command with it.")

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(sys.path[0], "py"))  # noqa: PTH118
    from tools.commands import main

    sys.exit(main(sys.argv[1:]))
