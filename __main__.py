"""`python -m karesansui`, for when the command is not on the PATH, as is common on Windows."""

from .cli import main

main(prog_name="karesansui")
