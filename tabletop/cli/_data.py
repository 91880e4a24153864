"""The option that names the data folder."""

from pathlib import Path

import click

from tabletop.table.storage.folder import DataFolder

data_option = click.option(
    "--data",
    "folder",
    type=Path,
    metavar="DIR",
    callback=lambda _context, _option, path: DataFolder(path),
    help="Where games and settings are kept.",
)
