"""Keeps a match under the config that is on disk, or says why it is not."""

from enum import Enum, auto

from game.content.catalog import Content
from game.content.group_sources import copy_sources
from game.content.writing.changes import edited_waves, needs_restart
from game.control.match_controller import MatchController
from game.recording.recording import RecordedContent
from game.recording.session import Session
from game.sim.match import Match
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup, SetupError


class Mismatch(Enum):
    """A reason why what plays is not what is on disk."""

    REPLAY = auto()
    """A replay keeps the config that it was played with."""
    OWN_CONFIG = auto()
    """The match came from a recording, and no file has been saved since."""
    REWOUND = auto()
    """The match is paused at a tick before the edit."""
    NEEDS_RESTART = auto()
    """The match cannot go on under the edit."""
    OLD_WAVE = auto()
    """A wave that began before the edit is still under way."""


class ConfigFollower:
    """Follows one session through its retries and rewinds, which bring older configs back."""

    def __init__(self, session: Session, content: Content) -> None:
        self.session = session
        self.follows = session.match.content.as_written is content
        """Whether the match is to take the config on disk. A continued one waits for an edit."""
        self.why_restart = ""
        self.old_wave = 0
        """The first wave under way that is not as on disk, or 0."""
        self._content = content
        self._edition = session.edition if self.follows else edition_for(content, session.setup)
        self._just_edited = False
        self._edited_wave = 0
        self._tried: Match | None = None
        self._checked: object = None
        """The match and the waves under way for which `old_wave` was worked out."""

    def take(self, content: Content, edition: RecordedContent | None = None) -> None:
        """Takes in an edit, for the next `update`. An `edition` of it saves packing it here."""
        setup = self.session.setup
        edited = edited_waves(self._content, content, setup.level)
        self._content, self._edition = content, edition or edition_for(content, setup)
        if not self._differs():  # A new comment reloads nothing, but it moves the lines below it.
            playing = self.session.match.content, self.session.edition.content
            for each in playing:
                copy_sources(content.waves_of(setup.level), each.waves_of(setup.level))
        self.follows = self._just_edited = True
        self._edited_wave = next(filter(self._was_played_otherwise, edited), self._edited_wave)
        self._tried = self._checked = None

    def update(self, controller: MatchController) -> Mismatch | None:
        """Puts the match under the config on disk if it should be, or says why it is not."""
        session, just_edited, self._just_edited = self.session, self._just_edited, False
        if session.match.over and not session.watching:
            return None  # Nothing plays. A retry gets the edit.
        if self._differs():
            if session.watching:
                return Mismatch.REPLAY
            if not self.follows:
                return Mismatch.OWN_CONFIG
            if session.following and controller.paused and not just_edited:
                return Mismatch.REWOUND
            if session.match is not self._tried:  # After a retry or a rewind it may fit.
                self._tried, self.why_restart = session.match, self._reload(controller)
            if self.why_restart:
                return Mismatch.NEEDS_RESTART
        if (under_way := (session.match, *session.match.world.waves.active)) != self._checked:
            self._checked = under_way
            waves = filter(self._was_played_otherwise, session.match.world.waves.active)
            self.old_wave = min(waves, default=0)
        return Mismatch.OLD_WAVE if self.old_wave else None

    @property
    def edited_wave(self) -> int | None:
        """The wave that has been edited since it began, if there is one."""
        return next(filter(self._was_played_otherwise, (self._edited_wave, self.old_wave)), None)

    def replay_wave(self, controller: MatchController) -> int:
        """Replays the edited wave, or else the latest, and gives its number.

        Raises `StateError`, and changes nothing, if that cannot be done as edited.
        """
        if not (self.follows and self._differs()) or self.session.watching:
            return controller.replay_wave(None, self.edited_wave)
        if reason := self._fixed_at_start():
            raise StateError(f"{reason}, which takes a restart")
        return controller.replay_wave(self._content, self.edited_wave)

    def _differs(self) -> bool:
        return self._edition is None or self._edition.text != self.session.edition.text

    def _fixed_at_start(self) -> str:
        played = self.session.match.content.as_written
        changed = needs_restart(played, self._content, self.session.setup.level)
        return "the level's map or starting purse has changed" * changed

    def _reload(self, controller: MatchController) -> str:
        """Reloads the match, or gives the reason why it cannot go on under the edit."""
        if reason := self._fixed_at_start():
            return reason
        try:
            controller.reload(self._content, self._edition)
        except (StateError, SetupError) as error:
            return str(error)
        return ""

    def _was_played_otherwise(self, wave: int) -> bool:
        level, setup = self.session.setup.level, self.session.setup
        if not (self.follows and self._edition and (played := self.session.content_of_wave(wave))):
            return False
        then, now = played.waves_of(level), self._content.waves_of(level)
        which = wave, setup.seed, setup.difficulty
        return then is not now and then.plan(*which) != now.plan(*which)


def edition_for(content: Content, setup: Setup) -> RecordedContent | None:
    """Packs the content for a match's recording, unless it lacks what the setup names."""
    try:
        setup.check(content)
    except SetupError:
        return None
    return RecordedContent.of(content, setup.level, setup)
