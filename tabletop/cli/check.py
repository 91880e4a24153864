"""`tabletop check`: find the mistakes in a file that someone has edited."""

import click

from tabletop.hardware.build import build_path, parse_build
from tabletop.hardware.build.describe import describe
from tabletop.table.decks import is_deck, parse_deck
from tabletop.userfiles import read_toml


@click.command("check")
@click.argument("file")
def command(file: str) -> None:
    """Check a build file or a deck file, and print how it was understood.

    FILE can also be starter, table or full.
    """
    path = build_path(file)
    data = read_toml(path)
    if is_deck(data):
        _, deck = parse_deck(data, path)
        click.echo(str(deck))
    else:
        click.echo(describe(parse_build(data, path)))
