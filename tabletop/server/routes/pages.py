"""The pages. They hold no data, so anyone may load them."""

from flask import Blueprint, abort, current_app, render_template

from tabletop.server.guard import needs
from tabletop.table.access import Level

routes = Blueprint("pages", __name__)


@routes.get("/", defaults={"name": "table"})
@routes.get("/<name>")
@needs(Level.WATCHER)
def page(name: str) -> str:
    template = f"{name}.html"
    if name.startswith("_") or template not in current_app.jinja_env.list_templates():
        abort(404)
    return render_template(template)
