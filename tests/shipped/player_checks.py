"""The commands for the players of a device."""

from tests.shipped.door import call


def check_players():
    def changed(kept, command, **arguments):
        copies = {"stored": kept["text"], "others": [], "preferences": {}, "now": 0, "player": kept["player"]}
        return call(command, copies=copies, **arguments)

    kept = changed({"text": None, "player": None}, "progress_add_player", name="Ben", face="moon", saved=["a"])
    kept = changed(kept, "progress_describe_player", key=kept["player"], name="Benny", face="cloud")
    kept = changed(kept, "progress_set_guides", guides={"danger": False})
    first, second = kept["digest"]["players"]
    assert (second["name"], second["face"], second["guides"]["danger"]) == ("Benny", "cloud", False)
    assert changed(kept, "progress_remove_player", key=first["key"])["games"] == ["a"]
