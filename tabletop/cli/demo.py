from typing import Any

import click

from tabletop.cli._serving import run, serving_options


@click.command("demo")
@serving_options
def command(**options: Any) -> None:
    """Run the table with bots playing until someone touches it."""
    run(demo=True, **options)
