"""Where the user's own files are kept."""

from game.content import paths


def test_a_tilde_in_the_home_variable_means_the_users_folder(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("SLIMELINE_HOME", "~/slimes")
    assert paths.data_folder() == paths.settings_folder() == tmp_path / "slimes"
    assert paths.cache_folder() == tmp_path / "slimes" / "cache"
