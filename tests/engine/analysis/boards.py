"""The analysis board as the page drives it."""

from tests.shipped.door import call, change

START = "prisoner=c prisoner=b"


class Board:
    def __init__(self, saved, **place):
        self.saved = None
        self.now = call("study_open", saved=saved, **place)

    def do(self, command, **arguments):
        reply = change(command, self.now, **arguments)
        self.saved = reply["save"] or self.saved
        self.now = {**self.now, **reply}
        return self

    def play(self, actions):
        for action in actions.split():
            self.do("act", actions=[action])
        return self

    def back(self, turns=1):
        return self.do("study_step", turns=-turns)

    def notes(self):
        return call("study_notes", table=self.now["table"])

    def annotate(self, comment, mark="", *, opened=None):
        """`opened` is the sheet as it was when the typing began."""
        return self.do("study_annotate", was=(opened or self.notes())["note"], comment=comment, mark=mark)

    def promote(self, *, to_main_line=True):
        return self.do("study_promote", turn=self.place["turn"], to_main_line=to_main_line)

    def delete(self):
        return self.do("study_delete", turn=self.place["turn"])

    @property
    def place(self):
        return self.now["study"]

    @property
    def depth(self):
        return next(each["depth"] for each in self.place["entries"] if each["entry"] == self.place["entry"])

    @property
    def text(self):
        return " ".join(self.saved["record"].partition("\n\n")[2].split()).removeprefix(f"{START} ")


def board_of(game="breakout", actions=START, **options):
    return Board(call("study_new", game=game, options=options)).play(actions)
