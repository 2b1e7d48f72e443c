"""A zipped mod reads like its folder, however it was zipped, and is only ever data."""

import stat
import zipfile

import pytest

from game.content.loading import load_content, load_with_warnings
from game.content.mods.packed_path import read_at_most
from game.content.mods.zips import open_mod
from game.content.problems import ContentError
from tests.content.small import VOCABULARY

PICTURE = '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
FILES = {
    "mod.yaml": "name: Sweets",
    "enemies.yaml": "enemies: {crème: {extends: drip, hp: 90}}",
    "art/enemies/crème.svg": PICTURE,
    "levels/lane.yaml": "extends: meadow",
    "waves/lane.yaml": "[[enemy: crème]]",
}
JUNK = {"__MACOSX/._enemies.yaml": "\0", ".DS_Store": "\0", "Thumbs.db": "\0", "empty/": ""}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def refusal(path):
    with pytest.raises(ContentError) as refused:
        load_content(VOCABULARY, path)
    [error] = refused.value.errors
    assert error.file.startswith(str(path))
    return error.message


@pytest.mark.parametrize(
    "rename",
    [
        lambda name: name,
        lambda name: f"Sweets v2/{name}",
        lambda name: f"./downloads/art/{name}",
        lambda name: f"sweets/{name}".replace("/", "\\"),
        lambda name: name.replace(".yaml", ".YML").replace(".svg", ".SVG").replace("art", "Art"),
        lambda name: name.replace("è", "e\u0300"),
    ],
)
def test_a_zip_as_people_make_it_reads_like_the_folder(mod, tmp_path, rename):
    for name, text in FILES.items():
        mod.write(name, text)
    path = zipped(tmp_path / "mod.ZIP", {rename(n): text for n, text in FILES.items()} | JUNK)
    before = set(tmp_path.rglob("*"))
    content, warnings = load_with_warnings(VOCABULARY, path)
    assert (content, content.pictures, content.mods, warnings) == (
        (folder := mod.load()),
        {"enemies/crème.svg": PICTURE.encode()},
        folder.mods,
        (),
    )
    assert set(tmp_path.rglob("*")) == before


def test_a_problem_names_the_file_in_the_zip_and_its_line(mod, tmp_path):
    path = zipped(tmp_path / "m.zip", {"m/waves/meadow.yaml": "waves:\n  - [enemy: blbo]"})
    with pytest.raises(ContentError, match=r"m\.zip.waves.meadow\.yaml:2:13: there is no enemy"):
        load_content(VOCABULARY, path)


def _link():
    link = zipfile.ZipInfo("rules.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return link


_ALIASES = f"a: &a [{'1,' * 400}]\nb: [{'*a,' * 400}]"


@pytest.mark.parametrize(
    ("extra", "says"),
    [
        ({"../enemies.yaml": ""}, "leads outside"),
        ({"art\\..\\..\\x.svg": ""}, "leads outside"),
        ({"/enemies.yaml": ""}, "leads outside"),
        ({"C:/enemies.yaml": ""}, "leads outside"),
        ({_link(): "../rules.yaml"}, "is a link"),
        ({"enemies.YAML": ""}, "twice"),
        ({"a/" * 200 + "x": ""}, "240 characters"),
        ({f"{n}.txt": "" for n in range(2000)}, "2,000 files"),
        ({"zeros": bytes(20_000_001)}, "20 MB"),
        ({"rules.yaml": "#" * 1_000_001}, "1 MB"),
        ({f"waves/{n}.yaml": _ALIASES for n in range(9)}, "500,000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_past_a_limit_or_with_a_way_out_is_refused(mod, tmp_path, extra, says):
    assert says in refusal(zipped(tmp_path / "m.zip", FILES | extra))


def test_a_zip_that_holds_no_one_mod_says_so(mod, tmp_path):
    assert "no mod" in refusal(zipped(tmp_path / "m.zip", {"photo.jpg": ""}))
    two = {f"{top}/{name}": text for top in "ab" for name, text in FILES.items()}
    assert "`a` and `b`" in refusal(zipped(tmp_path / "m.zip", two))
    assert "Deflate" in refusal(zipped(tmp_path / "m.zip", FILES, zipfile.ZIP_BZIP2))


def test_no_damage_to_a_zip_gives_anything_but_a_message(mod, tmp_path):
    data = zipped(tmp_path / "m.zip", {"rules.yaml": "refund: 10%"}).read_bytes()
    cut = [data[:end] for end in range(0, len(data), 9)]
    flipped = [data[:at] + bytes([data[at] ^ 255]) + data[at + 1 :] for at in range(len(data))]
    for damaged in cut + flipped:
        (tmp_path / "m.zip").write_bytes(damaged)
        try:
            assert read_at_most(open_mod(tmp_path / "m.zip") / "rules.yaml", 99) == b"refund: 10%"
        except ContentError as error:
            assert error.errors[0].file == str(tmp_path / "m.zip")
