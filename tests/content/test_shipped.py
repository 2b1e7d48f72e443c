"""The shipped config, with the game's own vocabulary."""

import json
import re

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.regenerate import generated_files
from game.content import paths
from game.content.definitions.fields import Definition, fields_of
from game.content.definitions.sounds import RecipeFile
from game.content.loading import content_from_plain, content_to_plain, load_with_warnings
from game.content.problems import ContentError
from game.content.reading.validators import validator_for
from game.content.writing.reference import reference
from game.content.writing.schemas import schemas
from game.sim.behaviors import VOCABULARY

SHIPPED = {
    path.relative_to(paths.CONFIG).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(paths.CONFIG.rglob("*.yaml"))
}
SCRAPS = [
    *"\n\t:-#&*!|>{}[],'\"%@?~\\\0\xa0é",
    *("", ": ", "- ", "<<: ", "&a ", "*a", "---\n", "null", "[]", "{}", "0", "-1", "1e400", ".nan"),
    *("9" * 5000, "yes", "drip", "blob", "1:", "²", "A", r'"\ud800"', "{a: b}", "[[a]]", "1e-320"),
]


def test_it_loads_without_warnings_and_survives_the_plain_form():
    content, warnings = load_with_warnings(VOCABULARY)
    assert warnings == ()
    plain = json.loads(json.dumps(content_to_plain(content)))
    assert repr(content_from_plain(plain, VOCABULARY)) == repr(content)


def test_pydantic_agrees_with_what_the_reader_builds():
    def check(value):
        if isinstance(value, Definition):
            fields = dict(zip(fields_of(type(value)), dict(value).values(), strict=True))
            assert repr(type(value).model_validate(fields)) == repr(value)
            check(fields)
        elif isinstance(value, dict | tuple):
            for item in value.values() if isinstance(value, dict) else value:
                check(item)

    check(vars(load_with_warnings(VOCABULARY).content))


def test_every_definition_has_only_fields_that_the_reader_can_read():
    def kinds_of(model):
        return [model, *(kind for child in model.__subclasses__() for kind in kinds_of(child))]

    models = [model for model in kinds_of(Definition) if model.__module__.startswith("game.")]
    assert RecipeFile in models
    assert all(validator_for(model) for model in models)


def test_a_field_that_the_reader_cannot_read_is_refused_by_name():
    class Tags(Definition):
        tags: frozenset[str]

    with pytest.raises(TypeError, match=r"frozen.?set"):
        validator_for(Tags)


def test_every_link_in_the_reference_lands_on_a_heading():
    page = reference(VOCABULARY)
    anchors = {title.lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", page)}
    assert {"enemy", "tower", "pool", *re.findall(r"\]\(#(.+?)\)", page)} <= anchors


@pytest.mark.parametrize("name", SHIPPED)
def test_each_file_names_its_schema_and_fits_it(name):
    named = re.match(r"# yaml-language-server: \$schema=(\S+)\n", SHIPPED[name])
    schema = json.loads(((paths.CONFIG / name).parent / named[1]).read_text(encoding="utf-8"))
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    jsonschema.Draft7Validator(schema).validate(yaml.load(SHIPPED[name], loader))


@pytest.mark.parametrize(
    ("group", "fits"),
    [({"delay": "1.5s"}, True), ({"count": -3}, False), ({"intervall": 1}, False)],
)
def test_the_schema_tells_a_good_group_from_a_bad_one(group, fits):
    schema = schemas(VOCABULARY)["waves"]
    jsonschema.Draft7Validator.check_schema(schema)
    document = {"waves": [{"groups": [{"enemy": "drip", **group}]}]}
    assert jsonschema.Draft7Validator(schema).is_valid(document) == fits


def test_the_schemas_the_reference_and_the_digests_are_not_stale():
    for path, text in generated_files().items():
        is_fresh = path.read_text(encoding="utf-8") == text
        assert is_fresh, f"{path.name} is stale: run `python -m game.cli.regenerate`"


def test_every_key_has_a_description():
    assert '"description": ""' not in json.dumps(schemas(VOCABULARY))


@st.composite
def edited_file(draw):
    name = draw(st.sampled_from(list(SHIPPED)))
    text = re.sub(r"(?m)^#.*\n", "", SHIPPED[name])
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(rng.randint(1, 3)):
        pattern = rng.choice([r"(?<=: )[\w.]+", r"(?<=: ).+", r"\w+", r".+\n", r"(?s)."])
        pieces = list(re.finditer(pattern, text))
        old = rng.choice(pieces)
        new = rng.choice([rng.choice(SCRAPS), rng.choice(pieces)[0], old[0] + rng.choice(SCRAPS)])
        text = text[: old.start()] + new + text[old.end() :]
    return name, text


@settings(max_examples=40)
@given(edited_file())
def test_any_edit_gives_content_or_a_located_error(tmp_path_factory, edit):
    name, text = edit
    folder = tmp_path_factory.mktemp("edit")
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    try:
        content, _ = load_with_warnings(VOCABULARY, folder)
    except ContentError as error:
        assert error.errors
        for problem in error.problems:
            assert re.match(r".+\.yaml:[1-9]\d*:[1-9]\d*: \S", str(problem))
    else:
        for file in content.waves.values():
            assert all(file.plan(number, 1).streams for number in range(1, len(file.waves) + 3))
