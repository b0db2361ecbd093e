# PyInstaller's recipe for all three systems. Run it through tools/bundle.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from minz_game import __version__

sys.path.insert(0, str(Path(SPECPATH).parent))
from bundling import licences, macos

ROOT = Path(SPECPATH).parent.parent
WORK = Path(workpath)
ICON = str(WORK / "icon.png")
TITLE = "Minz, Maunz und Bello"

# Optional imports of the libraries would pull these in. The game uses none of them, and
# hashlib works without _hashlib, which would bring all of OpenSSL.
UNUSED = """
    PIL _hashlib _ssl babel curses cv2 doctest hypothesis mypy numba numpy.distutils numpy.f2py
    numpy.testing pdb pkg_resources psutil pydantic.mypy pydantic.v1 pydoc pygame.docs
    pygame.examples pygame.tests pygments pytest readline rich setuptools ssl tkinter unittest
""".split()

# Every Linux has these, and an older copy would keep its graphics drivers from loading.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    fields = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    strings = [info.StringStruct(name, value) for name, value in fields.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        # Both say: English, Unicode.
        kids=[
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


found = Analysis(
    [str(Path(SPECPATH) / "entry.py")],
    pathex=[str(ROOT / "src")],
    datas=[(str(ROOT / "assets"), "minz_game/assets"), (str(WORK / "licences"), "licences")],
    # Commands and scenes are imported only when they are needed.
    hiddenimports=collect_submodules("minz_game"),
    excludes=UNUSED,
    # Under the LGPL, so they stay files that can be replaced.
    module_collection_mode={"crossfiledialog": "py", "pygame": "pyc"},
)
binaries = [entry for entry in found.binaries if not entry[0].startswith(LEFT_TO_THE_SYSTEM)]
datas = licences.without_unused_font(found.datas) + [
    (f"licences/system/{notice.parent.name}.txt", str(notice), "DATA")
    for notice in licences.of_system_libraries(Path(source) for _, source, _ in binaries)
]
code = (PYZ(found.pure), found.scripts)
program = {"name": "minz-game", "console": False, "upx": False}

if sys.platform == "win32":
    EXE(*code, binaries, datas, icon=ICON, version=windows_version(), **program)
else:
    executable = EXE(*code, exclude_binaries=True, **program)
    folder = COLLECT(executable, binaries, datas, name="minz-game")
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=f"{TITLE}.app",
            icon=ICON,
            version=__version__,
            bundle_identifier="minz-game",
            info_plist={
                "CFBundleLocalizations": ["en", "fr", "de"],
                "LSApplicationCategoryType": "public.app-category.board-games",
                "LSMinimumSystemVersion": macos.OLDEST,
                "NSHighResolutionCapable": True,
            },
        )
