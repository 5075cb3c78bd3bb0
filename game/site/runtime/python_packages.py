"""The pure-Python packages that the game imports, which go to the browser beside its own code."""

from importlib.metadata import PackageNotFoundError, distribution

from game.site.archive import Files
from game.site.errors import BuildError

# Each is pinned in pyproject.toml, and has its licence in licences/NAME.txt.
SHIPPED = ["qrcodegen"]


def package_files() -> Files:
    """The shipped packages' sources, as installed beside the build."""
    try:
        paths = [path for name in SHIPPED for path in distribution(name).files or []]
    except PackageNotFoundError as error:
        raise BuildError(f"The package {error.name} is missing.", "Install Small Planet again.") from error
    return {path.as_posix(): path.read_binary() for path in paths if path.suffix == ".py"}
