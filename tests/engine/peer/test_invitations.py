"""Invitations and replies as text."""

import re
import textwrap

import pytest

from breakroom import RecordError
from breakroom.formats import links
from breakroom.library.reading import read
from breakroom.peer import invitations

ADDRESSES = ["192.168.1.20", "2001:db8::a:1", "1f4712db-ea17-4bcf-a596-105139dfd8bf.local"]
CONTACT = {
    "ufrag": "abcd+/12",
    "password": "p" * 32,
    "fingerprint": "ff" * 32,
    "candidates": [
        {"type": kind, "address": address, "port": 65535 - index}
        for index, kind in enumerate(["host", "host", "host", "srflx", "relay"])
        for address in [*ADDRESSES, "nobody.example"]
    ],
}


def code_for(contact):
    return invitations.write_invitation(
        contact, "breakthru 42 0123456789ab", "é🎲" * 20, host=True, resumes=True, distant=False
    )


CODE = code_for(CONTACT)
LINK = f"https://example.org/play/#/join/{CODE}"


def invitation_in(text):
    found = read(text)
    return invitations.read(found.kind, found.packed)


def test_the_fullest_invitation_is_short_and_keeps_the_best_of_each_kind_of_address():
    assert (len(f"#/join/{CODE}") < 300, CODE[-1].isalnum()) == (True, True)
    invitation = invitation_in(LINK)
    assert (invitation.name, invitation.host, invitation.resumes, invitation.distant) == ("é🎲" * 4, True, True, False)
    candidates = invitation.contact["candidates"]
    assert {each["type"] for each in candidates} == {"host", "srflx", "relay"}
    assert all({"type": "host", "address": address, "port": 65535} in candidates for address in ADDRESSES)


@pytest.mark.parametrize(
    "text",
    [
        *(CODE, f"{LINK}.", f"({LINK})", f"Play? {LINK} See you", f"Code: {CODE}!", f"{LINK}Sent from my phone"),
        textwrap.indent(textwrap.fill(LINK, 60), "> "),
        *(LINK[:90] + added + LINK[90:] for added in ("\u200b", "%20", "=\r\n")),
        re.sub("[#/:]", lambda found: f"%{ord(found[0]):02X}", LINK),
    ],
    ids=range(11),
)
def test_an_invitation_opens_however_it_was_forwarded(text):
    assert invitation_in(text) == invitation_in(LINK)


def test_a_reply_is_found_in_a_mail_that_quotes_its_invitation():
    reply = invitations.write_reply(CONTACT | {"fingerprint": "01" * 32}, CONTACT)
    assert invitation_in(f"#/reply/{reply}\n\n> {LINK}").answers == invitation_in(LINK).tag


def test_a_cut_a_change_or_a_line_break_in_a_credential_is_damage():
    changed = [CODE[:at] + ("B" if letter == "A" else "A") + CODE[at + 1 :] for at, letter in enumerate(CODE)]
    for code in [*(CODE[:-cut] for cut in range(1, 6)), *changed, code_for(CONTACT | {"ufrag": "abcd\r\na=x"})]:
        with pytest.raises(RecordError, match="This link is damaged"):
            invitation_in(f"#/join/{code}")
    with pytest.raises(RecordError, match="newer Breakroom"):
        invitation_in(f"#/join/{links.seal('9', b'abc')}")
