"""Writes random wave files, in as many of the ways that people write them as can be mixed."""

import codecs
import random

ENEMIES = ("drip", "zip", "blob")
_ENCODINGS = [
    (b"", "utf-8"),
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]


class Author:
    """Someone with habits of their own. Every comment that they write is unique."""

    def __init__(self, rng: random.Random):
        self.rng = rng
        self.mark, self.codec = rng.choice(_ENCODINGS)
        self.enemy = rng.choice(["enemy", "type", "Enemy"])
        self.count = rng.choice(["count", "amount"])
        self.groups = rng.choice(["groups", "enemies"])
        self.shares = rng.random() < 0.5
        self.anchors = {"group": [], "number": [], "groups": [], "wave": []}
        self.serial = 0

    def file(self) -> bytes:
        rng = self.rng
        lines = [self.comment("")] * self.odds(0.7) + ["---"] * self.odds(0.2)
        if self.odds(0.25):
            lines += self.listed(self.wave, rng.randint(2, 4))
        else:
            lines += ["name: Café" + self.remark()]
            if self.shares and self.odds(0.5):
                lines += ["templates:", f"  base: &base {{{self.enemy}: zip, {self.count}: 4}}"]
                self.anchors["group"].append("base")
            lines += self.under("waves:", self.listed(self.wave, rng.randint(2, 4)))
            lines += ["", self.comment(""), "countdown: 9s"] * self.odds(0.5)
        endings = rng.choice([["\n"], ["\r\n"], ["\n", "\r\n"]])
        text = "".join(line + " " * self.odds(0.05) + rng.choice(endings) for line in lines)
        return self.mark + (text.rstrip("\r\n") if self.odds(0.2) else text).encode(self.codec)

    def odds(self, share):
        return self.rng.random() < share

    def name(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def comment(self, indent):
        return f"{indent}# {self.name('né')};"

    def remark(self):
        return self.comment("  ") if self.odds(0.2) else ""

    def under(self, lead, value):
        """Puts a value under a key or a dash. A block is a list that starts with its anchor."""
        if isinstance(value, str):
            return [f"{lead} {value}{self.remark()}"]
        anchor, *lines = value if value[0].startswith("&") else ["", *value]
        if lead == "-" and not anchor and not lines[0].startswith("#"):
            return [f"- {lines[0]}", *(f"  {line}" if line else "" for line in lines[1:])]
        is_list = next(line for line in lines if line[0] != "#").startswith("-")
        indent = " " * self.rng.choice([0, 2, 4] if is_list and lead != "-" else [2, 4])
        return [f"{lead} {anchor}".rstrip(), *(indent + line if line else "" for line in lines)]

    def listed(self, item, count):
        numbered, spaced, lines = self.odds(0.25), self.odds(0.2), []
        stem = self.rng.choice(["", "wave "]) if item == self.wave else ""
        for number in range(1, count + 1):
            lines += [""] * (spaced and number > 1) + [self.comment("")] * self.odds(0.2)
            lines += self.under(f"{stem}{number}:" if numbered else "-", item())
        return lines

    def shared(self, kind, make):
        """Gives an alias, or else a new value that may have an anchor."""
        if self.anchors[kind] and self.odds(0.3):
            return "*" + self.rng.choice(self.anchors[kind])
        value = make()
        if not (self.shares and self.odds(0.3)):
            return value
        self.anchors[kind].append(anchor := self.name(kind))
        return f"&{anchor} {value}" if isinstance(value, str) else [f"&{anchor}", *value]

    def wave(self):
        def make():
            if self.odds(0.25):
                return self.group_list()
            name = [f'name: "{self.name("Wave ")}"'] * self.odds(0.5)
            groups = self.group() if self.odds(0.1) else self.shared("groups", self.group_list)
            return name + self.under(f"{self.groups}:", groups) + ["reward: 20"] * self.odds(0.5)

        return self.shared("wave", make)

    def group_list(self):
        if self.odds(0.2):
            return f"[{', '.join(self.group(flow=True) for _ in range(self.rng.randint(1, 3)))}]"
        return self.listed(self.group, self.rng.randint(1, 3))

    def group(self, flow=False):
        def make():
            rng = self.rng
            pairs = [f"{self.enemy}: {rng.choice(ENEMIES)}"]
            if self.anchors["group"] and self.odds(0.3):
                pairs = [f"<<: *{rng.choice(self.anchors['group'])}"]
            if self.odds(0.7):
                count = self.shared("number", lambda: rng.choice(["12", '"7"', "03"]))
                pairs.append(f"{self.count}: {count}")
            if self.odds(0.6):
                pairs.append(f"interval: {rng.choice(['0.5', '1500ms', '2s', '3 sec'])}")
            pairs += ["delay: 0:04"] * self.odds(0.3) + ["gate:\xa0A"] * self.odds(0.2)
            if flow or self.odds(0.5):
                return "{" + ", ".join(pairs) + "}"
            return [pair + self.remark() for pair in pairs]

        return self.shared("group", make)
