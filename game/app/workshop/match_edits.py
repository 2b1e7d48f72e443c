"""Takes each edit into the open match, and tells the player whatever of it is not playing."""

from functools import partial

from game.app.key_bindings import KeyBindings
from game.app.navigator import Navigator
from game.app.wording import sentences
from game.app.workshop.edits import Edit
from game.app.workshop.notices import draw_reminder, offer_restart
from game.control.config_follower import ConfigFollower, Mismatch
from game.control.loaded_config import LoadedConfig
from game.control.match_controller import MatchController
from game.sim.saving.match_state import StateError
from game.sim.setup import SetupError
from game.widgets import Box, Ui


class MatchEdits:
    """The open match's side of hot reload: its notices, and the key that replays a wave."""

    def __init__(
        self, config: LoadedConfig, navigator: Navigator, keys: KeyBindings, ui: Ui
    ) -> None:
        self._config, self._navigator, self._keys, self._ui = config, navigator, keys, ui
        self._follower: ConfigFollower | None = None
        self._mismatch: Mismatch | None = None
        self._restart_declined = False
        self._ever_edited = False

    def take(self, edit: Edit) -> None:
        """Takes in a save of the config, for the open match if there is one."""
        self._ever_edited, self._restart_declined = True, False
        if not (follower := self._follower) or not (controller := self._navigator.controller):
            return
        follower.take(edit.content, edit.editions.get(follower.session.setup))
        self._mismatch = follower.update(controller)
        if not self._mismatch and (wave := follower.edited_wave):
            self._ui.toast(f"Press {self._key} to replay wave {wave} as edited.")

    def update(self) -> None:
        """Keeps the open match under the config in force. Call it before each frame's ticks."""
        if not (controller := self._navigator.controller):
            self._follower = self._mismatch = None
            return
        before = self._mismatch
        if not self._follower or self._follower.session is not controller.session:
            self._follower = ConfigFollower(controller.session, self._config.content)
            before, self._restart_declined = None, False
        self._mismatch = self._follower.update(controller)
        if self._mismatch is Mismatch.OWN_CONFIG and not (before or self._is_modding):
            self._ui.toast("This match keeps the config that it was saved with.")

    def draw(self, ui: Ui, room: Box) -> None:
        """Draws the offer of a restart, or the reason why the match is not as on disk."""
        if not (follower := self._follower):
            return
        if self._mismatch is Mismatch.NEEDS_RESTART and not self._restart_declined:
            answer = offer_restart(ui, room, sentences(follower.why_restart))
            self._restart_declined = answer is not None
            if answer:
                self._navigator.act("restart")
        elif self._navigator.state == "playing":
            self._remind(ui, room, follower)

    def read_keys(self, ui: Ui) -> None:
        """Replays a wave, or opens the wave graph, if its key is pressed."""
        navigator, controller = self._navigator, self._navigator.controller
        in_match = navigator.state in ("playing", "results")
        if controller and in_match and self._keys.pressed(ui, "replay_wave"):
            self._ask_to_replay(controller)
        if controller and navigator.state == "playing" and self._keys.pressed(ui, "wave_graph"):
            navigator.act("graph", controller.session.setup.level)

    @property
    def _key(self) -> str:
        return self._keys.label("replay_wave")

    @property
    def _is_modding(self) -> bool:
        """Whether there are edits to speak of. If not, another config is another release's."""
        return bool(self._ever_edited or self._config.stack or self._config.waves)

    def _remind(self, ui: Ui, room: Box, follower: ConfigFollower) -> None:
        remind = partial(draw_reminder, ui, room)
        match self._mismatch:
            case Mismatch.REPLAY if self._is_modding:
                remind("Not as on disk: a replay keeps the config that it was played with.")
            case Mismatch.OWN_CONFIG if self._is_modding:
                if remind("Not as on disk: this match keeps its saved config.", "Use the files"):
                    follower.take(self._config.content)
            case Mismatch.REWOUND:
                remind("Rewound to before your edit. It applies when you play on.")
            case Mismatch.NEEDS_RESTART:
                self._restart_declined = not remind("Not as on disk until a restart.", "Show")
            case Mismatch.OLD_WAVE:
                text = f"Wave {follower.old_wave} began before your edit."
                remind(f"{text} Press {self._key} to replay wave {follower.edited_wave}.")

    def _ask_to_replay(self, controller: MatchController) -> None:
        if not (follower := self._follower) or follower.session is not controller.session:
            return
        # Before the first wave there is none to replay, and so nothing to lose.
        warning = controller.practice_warning if controller.session.wave_starts else ""
        title = f"Replay wave {wave}?" if (wave := follower.edited_wave) else "Replay the wave?"
        self._ui.ask(title, warning, "Replay", partial(self._replay_wave, follower, controller))

    def _replay_wave(self, follower: ConfigFollower, controller: MatchController) -> None:
        try:
            wave = follower.replay_wave(controller)
        except (StateError, SetupError) as error:
            self._ui.refuse(sentences(str(error)))
            return
        self._ui.toast(f"Wave {wave} again, against the same towers. This match is now practice.")
        if self._navigator.state != "playing":
            self._navigator.act("playing")
