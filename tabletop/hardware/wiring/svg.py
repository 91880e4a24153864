"""Just enough SVG. Everything that is passed in as text or as an attribute is escaped."""

from html import escape

INK = "#1f2430"
FAINT = "#646b7a"
PAPER = "#ffffff"

Value = str | float


def tag(name: str, *children: str, **attributes: Value) -> str:
    """An element around other elements. `stroke_width` stands for `stroke-width`."""
    pairs = "".join(f' {key.replace("_", "-")}="{_show(v)}"' for key, v in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>\n" if children else f"<{name}{pairs}/>\n"


def _show(value: Value) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"


def document(title: str, width: float, height: float, *children: str, unit: str = "") -> str:
    return tag(
        "svg",
        tag("title", escape(title)),
        box(0, 0, width, height, PAPER),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width:g}{unit}",
        height=f"{height:g}{unit}",
        viewBox=f"0 0 {width:g} {height:g}",
        role="img",
        font_family="Helvetica, Arial, 'Liberation Sans', sans-serif",
        fill=INK,
    )


def moved(x: float, y: float, *children: str) -> str:
    return tag("g", *children, transform=f"translate({_show(x)} {_show(y)})")


def text(x: float, y: float, words: str, size: float, anchor: str = "start", **more: Value) -> str:
    """Text whose middle, rather than its baseline, is at `y`."""
    baseline = y + size * 0.35
    return tag("text", escape(words), x=x, y=baseline, font_size=size, text_anchor=anchor, **more)


def box(x: float, y: float, width: float, height: float, fill: str, **more: Value) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def dot(x: float, y: float, radius: float, fill: str, **more: Value) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def path(*steps: Value, stroke: str = INK, width: float = 2, fill: str = "none") -> str:
    """A line or a shape, from commands and numbers: `path("M", 0, 0, "H", 10)`."""
    commands = " ".join(_show(step) for step in steps)
    return tag(
        "path", d=commands, stroke=stroke, stroke_width=width, fill=fill, stroke_linejoin="round"
    )
