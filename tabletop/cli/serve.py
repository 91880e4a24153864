from typing import Any

import click

from tabletop.cli._serving import run, serving_options


@click.command("serve")
@serving_options
def command(**options: Any) -> None:
    """Run the table and its dashboard."""
    run(demo=False, **options)
