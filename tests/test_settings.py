import pytest

from counterparts import SettingsError
from counterparts.settings import load_settings


@pytest.fixture
def toml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "counterparts.toml"


def test_an_argument_beats_the_environment_which_beats_the_file(toml, monkeypatch):
    toml.write_text('voice = "file"\nreader = "file"\nstore = "file"\n', encoding="utf-8-sig")
    monkeypatch.setenv("COUNTERPARTS_VOICE", "environment")
    monkeypatch.setenv("COUNTERPARTS_READER", "environment")
    monkeypatch.setenv("COUNTERPARTS_STORE", "")
    settings = load_settings(voice="argument", reader=None)
    assert (settings.voice, settings.reader, settings.store) == ("argument", "environment", "file")


def test_an_unknown_key_is_an_error_with_the_likely_spelling(toml):
    with pytest.raises(SettingsError, match=r"^unknown key `voise`; did you mean `voice`\?$"):
        load_settings(voise="plain")
    toml.write_text('apibase = "x"')
    with pytest.raises(
        SettingsError, match=r"^counterparts.toml: unknown key `apibase`; did you mean `api_base`"
    ):
        load_settings()


def test_a_bad_value_says_where_it_was_given(toml, monkeypatch):
    monkeypatch.setenv("COUNTERPARTS_ON_GUARD_FAILURE", "drop")
    with pytest.raises(
        SettingsError, match=r"^COUNTERPARTS_ON_GUARD_FAILURE: Input should be 'send' or 'plain'$"
    ):
        load_settings()


def test_broken_toml_names_its_line(toml):
    toml.write_text("\nvoice = plain")
    with pytest.raises(SettingsError, match=r"counterparts.toml: not valid TOML: .*line 2"):
        load_settings()


def test_a_password_is_not_in_the_repr():
    assert "hunter2" not in repr(load_settings(store="postgresql://me:hunter2@localhost/runs"))
