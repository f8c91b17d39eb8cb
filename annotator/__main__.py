"""`python -m annotator` is the `morale` command."""

from annotator.cli.app import main

main()
