"""Updates the catalogues from the code, and compiles them: `python -m tools.translations`."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import minz_game
from minz_game.assets import assets_folder
from minz_game.presentation.languages import Language
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.rooms import all_rooms
from minz_game.words.catalogue import DOMAIN
from tools.voice.lines import declared_forms

KEYWORDS = {**dict.fromkeys(("_", "translatable", "translate", "gettext")), "ngettext": (1, 2)}


def messages() -> list[str | tuple[str, str]]:
    """Every text in the code, written or spoken, and the names of the shipped rooms."""
    found = extract_from_dir(Path(minz_game.__file__).parent, keywords=KEYWORDS)
    rooms = [room.board.name for room in all_rooms(folders_in(assets_folder())) if room.shipped]
    written = (message for _, _, message, _, _ in found)
    return list(dict.fromkeys([*written, *declared_forms(), *rooms]))


def translated_languages() -> list[Language]:
    return [language for language in Language if language is not Language.ENGLISH]


def po_path(language: Language) -> Path:
    return assets_folder() / "locale" / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalogue(language: Language) -> Catalog:
    if not po_path(language).exists():
        return Catalog(str(language), DOMAIN, "", "minz-game", fuzzy=False)
    return read_po(BytesIO(po_path(language).read_bytes()))


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def main() -> None:
    template = Catalog()
    for message in messages():
        template.add(message)
    for language in translated_languages():
        catalogue, path = read_catalogue(language), po_path(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(language)))
        missing = sum(
            not all(each.string if each.pluralizable else [each.string])
            for each in catalogue
            if each.id
        )
        print(f"{language}: {len(catalogue)} texts, {missing} to translate")


if __name__ == "__main__":
    main()
