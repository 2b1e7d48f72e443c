"""Finds the text of a frame that cannot be read."""


class Audit(list):
    def clipped(self):
        return [f"{drawn.text!r:.60} is clipped" for drawn in self if _is_clipped(drawn)]

    def shortened(self, *, even_if_allowed=False):
        cut = (each for each in self if each.shortened and (even_if_allowed or not each.may_cut))
        return [f"{drawn.text!r:.60} is cut short" for drawn in cut]

    def overlapping(self):
        seen = [drawn.ink.clip(drawn.clip) for drawn in self]
        return [
            f"{drawn.text!r:.60} overlaps {self[other].text!r:.60}"
            for index, drawn in enumerate(self)
            for other in seen[index].collidelistall(seen[:index])
            if self[other].layer == drawn.layer
        ]


def _is_clipped(drawn):
    if not drawn.ink:
        return False
    if drawn.scrolls:
        return drawn.ink.left < drawn.clip.left or drawn.ink.right > drawn.clip.right
    return not drawn.clip.contains(drawn.ink)
