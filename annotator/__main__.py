"""`python -m annotator` is the `morale` command."""

from annotator.cli.app import main

if __name__ == "__main__":
    main()
