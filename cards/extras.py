"""The one place that knows which optional libraries are installed."""

from importlib.util import find_spec

_INSTALL_COMMANDS = {
    "NumPy": "pip install .",
    "Rich": "pip install .",
    "Matplotlib": 'pip install ".[plot]"',
}


class MissingLibraryError(ImportError):
    """A feature needs a library that is not installed."""


def installed(library: str) -> bool:
    return find_spec(library.lower()) is not None


def require(library: str, feature: str) -> None:
    if not installed(library):
        raise MissingLibraryError(
            f"{feature} needs {library}; in the project's folder, run: {_INSTALL_COMMANDS[library]}"
        )
