"""`python -m breakroom`, which is the same as the installed command."""

from breakroom.cli.main import main

if __name__ == "__main__":
    main()
