"""`tabletop wiring`: what to buy and what to connect."""

from os.path import realpath
from pathlib import Path

import click

from tabletop.errors import UserError
from tabletop.hardware.build import load_build
from tabletop.hardware.wiring import door_pad_svg, wiring_svg, wiring_text

OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command("wiring")
@click.option(
    "--build",
    "name_or_path",
    default="table",
    show_default=True,
    metavar="NAME|FILE",
    help="starter, table, full or a build file.",
)
@click.option("--svg", type=OUTPUT, help="Also draw the header and the parts in this file.")
@click.option("--template", type=OUTPUT, help="Also draw the Door pad at 1:1 in this SVG file.")
def command(name_or_path: str, svg: Path | None, template: Path | None) -> None:
    """Print a build's pin table, parts list and boot settings."""
    build = load_build(name_or_path)
    if svg and template and realpath(svg) == realpath(template):
        raise UserError("--svg and --template need a file each.")
    wanted = ((svg, wiring_svg), (template, door_pad_svg))
    drawings = {_as_svg(path): draw(build) for path, draw in wanted if path}
    for path, drawing in drawings.items():
        try:
            path.write_text(drawing, encoding="utf-8")
        except OSError as error:
            raise UserError(f"{path}: cannot be written: {error.strerror}.") from error
    click.echo(wiring_text(build))
    for path in drawings:
        click.echo(f"Wrote {path}", err=True)


def _as_svg(path: Path) -> Path:
    """Refuses pad.pdf, which nothing could open, and rig.toml, which would be lost."""
    if path.suffix.lower() not in (".svg", ""):
        raise UserError(f"{path}: the drawing is an SVG. Give it a name that ends in .svg.")
    return path
