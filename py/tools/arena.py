"""`PYTHONPATH=py python3 -m tools.arena ...` is `breakroom arena ...` for a checkout that is not installed."""

import sys

from breakroom.cli.main import main

if __name__ == "__main__":
    main(["arena", *sys.argv[1:]])
