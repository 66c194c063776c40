"""The `zidara` command: the terminal's commands and the browser's, which never import each other."""

import sys

from zidara_journal import cli
from zidara_journal.desk import commands

zidara = cli.zidara
zidara.add_command(commands.desk)
zidara.add_command(commands.serve)


def main() -> None:
    if len(sys.argv) == 1 and sys.stdin.isatty() and sys.stdout.isatty():
        sys.argv.append("desk")
    cli.main()


if __name__ == "__main__":
    main()
