"""Lists the packages: pyproject.toml cannot both find packages and add mapped folders."""

from setuptools import find_packages, setup

setup(
    packages=[
        *find_packages(include=["tabletop", "tabletop.*"]),
        "tabletop.firmware_config",
        "tabletop.systemd",
        "tabletop.web",
    ]
)
