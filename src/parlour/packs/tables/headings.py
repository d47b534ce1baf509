"""Which column is which, from its heading in any of the five languages."""

import re
import unicodedata
from collections.abc import Sequence

_FILES = (
    "file files namefile filename filenames filepath picturefile imagefile photofile imagefilename "
    "picturefilename photofilename imagepath datei dateien dateiname dateinamen dateipfad "
    "namedatei bilddatei fichier fichiers nomfichier fichierimage archivo archivos fichero "
    "ficheros nombrearchivo nombrefichero archivoimagen bestand bestanden bestandsnaam "
    "bestandsnamen bestandnaam naambestand"
)
_PICTURES = (
    "picture pictures pic image images img photo photos path bild bilder foto fotos pfad chemin "
    "illustration imagen imagenes ruta dibujo afbeelding afbeeldingen plaatje plaatjes"
)
_FILES_OR_NAMES = (
    "namepicture nameimage picturename imagename photoname bildname namebildes nomimage "
    "nomphoto nombreimagen nombrefoto afbeeldingsnaam naamafbeelding fotonaam"
)
_NAMES = "name names word nom nombre naam"
_WORDS = (
    "words namen wort worter woerter begriff begriffe vokabel vokabeln noms mot mots nombres "
    "palabra palabras woord woorden term terms terme termino begrip"
)
_TITLES = (
    "title label caption titel bezeichnung beschriftung titre libelle legende titulo bijschrift"
)
_CATEGORIES = (
    "category categories tag tags kategorie kategorien categorie categoria categorias categorieen"
)
_GROUPS = (
    "group groups topic topics theme themes keywords gruppe gruppen thema themen schlagworter "
    "stichworter groupe groupes motscles grupo grupos tema temas etiquetas groep groepen themas "
    "onderwerp trefwoorden"
)
# The surest first: beside "File", a column headed "Picture" is something else.
HEADINGS = {
    "file": [_FILES.split(), _PICTURES.split(), _FILES_OR_NAMES.split()],
    "name": [_NAMES.split(), _WORDS.split(), _FILES_OR_NAMES.split(), _TITLES.split()],
    "categories": [_CATEGORIES.split(), _GROUPS.split()],
}
_SMALL_WORDS = {"of", "the", "der", "des", "de", "du", "d", "l", "la", "del", "van", "het"}


def columns_of(headings: Sequence[str]) -> list[str | None]:
    """For each, "file", "name", "categories" or None."""
    unused = {place: _plain(heading) for place, heading in enumerate(headings) if heading}
    columns: list[str | None] = [None] * len(headings)
    for column, ranks in HEADINGS.items():
        for words in ranks:
            for place in [place for place, word in unused.items() if word in words]:
                columns[place] = column
                del unused[place]
            if column in columns:
                break
    return columns


def _plain(heading: str) -> str:
    """Case, accents, numbers and remarks in brackets aside: "Category 2 (optional)"."""
    bare = unicodedata.normalize("NFKD", heading.partition("(")[0]).lower()
    words = re.findall("[a-z]+", re.sub("[\u0300-\u036f]", "", bare))
    return "".join(word for word in words if word not in _SMALL_WORDS)
