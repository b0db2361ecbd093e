"""Where the shipped pictures, sounds, fonts, words and rooms are."""

from pathlib import Path


def assets_folder() -> Path:
    """Returns the folder beside the package when it is installed, else the checkout's."""
    package = Path(__file__).resolve().parent
    installed = package / "assets"
    return installed if installed.is_dir() else package.parent.parent / "assets"
