"""Settles the entries of one layer against those underneath: `extends` and `remove`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, get_origin

from game.content.catalog import FOLDERS, KINDS, NOUNS, waves_key
from game.content.definitions.fields import Definition, fields_of, nested_model
from game.content.definitions.rules import Rules
from game.content.paths import ART
from game.content.problems import quote
from game.content.reading.extending import (
    EXTENDS,
    REMOVE,
    Keys,
    as_entry,
    extended,
    keys_of,
    with_color_of_tint,
    written_at,
)
from game.content.reading.nodes import MapNode, Node, Pair, ScalarNode, count_values
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from game.content.reading.spelling import as_key, fold, spellings_of

MOST_INHERITED = 500_000
"""The most values that the entries of one config may take from others."""
_OF_ONE_LEVEL = ("order", "brings")
"""A level's place in the campaign, which a level that extends it does not take."""
Verb = Literal["adds", "changes", "replaces", "removes"]


@dataclass
class Stacking:
    """One layer's entries of one kind, on their way over the entries underneath."""

    kind: str
    laid: dict[str, Pair]
    below: dict[str, Pair]
    """The entries underneath, which are settled. Both maps go by folded key."""
    report: LoadReport
    is_all_known: bool
    """Whether every file of this kind could be parsed, so that an unknown key is a mistake."""
    has_own: Callable[[str, str], bool]
    """Tells whether there is a picture or a wave file for this kind and key."""
    inherited: int
    """The number of values that the config's entries have inherited so far."""
    _settled: dict[str, tuple[Verb, Node]] = field(default_factory=dict)

    def settle(self) -> dict[str, tuple[Verb, Node]]:
        """Returns what each entry does, and its whole value. A bare `Node` is one that failed."""
        for word in self.laid:
            chain: dict[str, None] = {}
            step: str | None = word
            while step is not None and step not in self._settled and step not in chain:
                chain[step] = None
                step = self._base_in_this_layer(step)
            if step in chain:
                self._refuse_circle([*chain][[*chain].index(step) :])
            for link in reversed(chain):
                if link not in self._settled:
                    self._settled[link] = self._settle(link)
        return {word: self._settled[word] for word in self.laid}

    def _model(self, word: str) -> type[Definition] | None:
        if self.kind != "rules":
            return KINDS[self.kind]
        rule = fields_of(Rules).get(spellings_of(Rules).get(word, ""))
        is_one = rule and get_origin(rule.annotation) not in (dict, tuple)
        return nested_model(rule.annotation) if rule and is_one else None

    def _directive(self, word: str, name: str) -> Node | None:
        """Returns the value of an entry's `extends` or `remove`."""
        node = self.laid[word].value
        pairs = node.flattened() if isinstance(node, MapNode) else []
        value = next((value for key, value in pairs if fold(key.text) == name), None)
        # A rule may be a map of the user's own names, such as those of the difficulties.
        is_a_name = self.kind == "rules" and not isinstance(value, ScalarNode)
        return None if is_a_name else value

    def _base_word(self, named: ScalarNode) -> str:
        text = named.text.strip()
        if self.kind in FOLDERS:  # It may be named as a file.
            text = waves_key("", text).removeprefix(f"{self.kind}/")
        return fold(text)

    def _base_in_this_layer(self, word: str) -> str | None:
        named = self._directive(word, EXTENDS)
        base = self._base_word(named) if isinstance(named, ScalarNode) else word
        is_here = base != word and base in self.laid and not self._directive(base, REMOVE)
        return base if is_here else None

    def _refuse_circle(self, words: list[str]) -> None:
        names = [quote(self.laid[word].key.text) for word in (*words[:6], words[0])]
        if len(words) > 6:
            names.insert(-1, "...")
        message = f"these extend each other in a circle ({' → '.join(names)}); drop one `extends`"
        self.report.error(self._directive(words[0], EXTENDS) or self.laid[words[0]].key, message)
        self._settled.update({word: self._failed(word) for word in words})

    def _failed(self, word: str) -> tuple[Verb, Node]:
        return "replaces" if word in self.below else "adds", Node(self.laid[word].value.source)

    def _settle(self, word: str) -> tuple[Verb, Node]:
        node, model = self.laid[word].value, self._model(word)
        verb: Verb = "replaces" if word in self.below else "adds"
        named, removal = self._directive(word, EXTENDS), self._directive(word, REMOVE)
        if self.kind == "rules":
            removal = None
        if not (named or removal or self._directive(word, "tint")):
            return verb, node
        assert isinstance(node, MapNode)
        # A bare list may follow `extends`, so it is looked for once that is out of the way.
        own = keys_of(node, None if model and model.bare_list else model, self.report)
        if removal:
            return self._remove(word, removal, own)
        own.pop(EXTENDS, None)
        own = with_color_of_tint(keys_of(as_entry(own, node), model, self.report), model)
        if named is None:
            return verb, as_entry(own, node)
        if (base := self._base(word, named)) is None:
            return self._failed(word)
        inherited = self._inherited(word, base, named, own)
        whole = as_entry(extended(inherited, own, model, self.report), node)
        return "changes" if fold(base.key.text) == word else verb, whole

    def _remove(self, word: str, removal: Node, own: Keys) -> tuple[Verb, Node]:
        is_meant = Reader(self.report).read(bool, removal, (REMOVE,))
        if is_meant is False:
            self.report.error(removal, "`remove` can only be `true`; delete it to keep the entry")
        elif other := next((pair.key for key, pair in own.items() if key != REMOVE), None):
            message = f"an entry that is removed has no other keys; delete {quote(other.text)}"
            self.report.error(other, f"{message}, or `remove`")
        elif is_meant:
            if word not in self.below and self.is_all_known:
                name = self.laid[word].key.text
                advice = self.report.suggest(name, [key.text for key, _ in self.below.values()])
                message = f"there is no {NOUNS[self.kind]} {quote(name)} to remove{advice}"
                self.report.warn(removal, message)
            return "removes", removal
        return self._failed(word)

    def _base(self, word: str, named: Node) -> Pair | None:
        """Returns the entry that `extends` names, or None after reporting why it cannot be used."""
        if not isinstance(named, ScalarNode) or named.is_blank:
            self.report.error(named, "`extends` takes one key: that of the entry to start from")
            return None
        base = self.below.get(self._base_word(named))
        if here := self._base_in_this_layer(word):
            base = Pair(self.laid[here].key, self._settled[here][1])
        if self.kind == "rules" and (self._base_word(named) != word or not base):
            own = quote(f"extends: {self.laid[word].key.text}")
            self.report.error(named, f"a rule can only extend the same rule underneath, as {own}")
        elif base is None:
            self._refuse_unknown(word, named)
        elif type(base.value) is not Node and self._may_inherit(base.value, named):
            return base
        return None

    def _may_inherit(self, base: Node, named: Node) -> bool:
        """Counts what is inherited, since a short file could otherwise copy a long entry often."""
        if self.inherited <= MOST_INHERITED:
            self.inherited += count_values(base)
            if self.inherited > MOST_INHERITED:
                limit = f"the limit of {MOST_INHERITED:,} inherited values"
                self.report.error(named, f"with this `extends` the config is past {limit}")
        return self.inherited <= MOST_INHERITED

    def _refuse_unknown(self, word: str, named: ScalarNode) -> None:
        if not self.is_all_known:
            return
        others = [key.text for at, (key, _) in self.laid.items() if at != word]
        known = dict.fromkeys([*(key.text for key, _ in self.below.values()), *others])
        if removal := self.report.removed.get((self.kind, self._base_word(named))):
            place = f"{removal.node.source.name}:{removal.node.line}"
            self.report.error(named, f"{removal.what} was removed at {place}; extend another")
        elif self._base_word(named) == word:
            message = (
                f"an entry's own key means the entry underneath, and no {NOUNS[self.kind]} "
                f"{quote(named.text)} lies under this one{self.report.suggest(named.text, known)}"
            )
            self.report.error(named, message)
        else:
            self.report.missing(named, NOUNS[self.kind], named.text, known)

    def _inherited(self, word: str, base: Pair, named: Node, own: Keys) -> Keys:
        """Returns the base's keys, with the defaults that depend on its key written out."""
        model = self._model(word)
        keys = keys_of(base.value, model, self.report)
        key, base_key = as_key(self.laid[word].key.text), as_key(base.key.text)
        is_another = fold(base_key) != word
        if model and ART in fields_of(model) and ART not in own:
            if self.has_own(self.kind, key):
                keys = {name: pair for name, pair in keys.items() if name not in (ART, "tint")}
            elif is_another and (ART not in keys or keys[ART].value.is_null):
                keys |= written_at(named, ART, base_key)
        if self.kind == "levels" and is_another:
            keys = {name: pair for name, pair in keys.items() if name not in _OF_ONE_LEVEL}
            if self.has_own("waves", key):
                keys.pop("waves", None)
            elif "waves" not in keys or keys["waves"].value.is_null:
                keys |= written_at(named, "waves", base_key)
        return keys
