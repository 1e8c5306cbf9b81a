"""The messages of an HTML file: its sentences, each with the marks inside it, and the attributes that are read out."""

import html
import re
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby

INLINE = {"a", "b", "bdi", "code", "em", "kbd", "span", "strong"}
VOID = {"br", "hr", "img", "input", "link", "meta", "source"}
VERBATIM = {"code", "kbd", "script", "style"}
TAG = re.compile(f"(</?(?:{'|'.join(INLINE)})>)")
"""An element inside a message. Its attributes stay behind, so that a translator can neither break nor add any."""
_SPOKEN = re.compile(r'(\s(?:alt|aria-description|aria-label|aria-roledescription|label|placeholder|title)=")([^"]*)')
_SPACE = " \t\r\n"


@dataclass
class _Element:
    name: str
    start: str
    end: str = ""
    children: list["_Element | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(each if isinstance(each, str) else each.text for each in self.children)


class _Reader(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.open = [_Element("", "")]
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_startendtag(tag, attrs)
        if tag not in VOID and isinstance(element := self.open[-1].children[-1], _Element):
            element.end = f"</{tag}>"
            self.open.append(element)

    def handle_startendtag(self, tag: str, attrs: object) -> None:
        self.open[-1].children.append(_Element(tag, self.get_starttag_text() or ""))

    def handle_endtag(self, tag: str) -> None:
        if self.open.pop().name != tag:
            raise ValueError(f"</{tag}> on line {self.getpos()[0]} closes another element.")

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def messages_in(markup: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    translated(markup, note)
    return found


def translated(markup: str, translate: Callable[[str], str]) -> str:
    """Return the markup with each message replaced. A translation stays text, apart from the message's own elements."""

    def in_words(message: str) -> str:
        return translate(message) if re.search(r"[^\W\d]", TAG.sub("", message)) else message

    def start_of(element: _Element) -> str:
        return _SPOKEN.sub(lambda found: found[1] + html.escape(in_words(html.unescape(found[2]))), element.start)

    def written(node: _Element | str, *, verbatim: bool = False) -> str:
        if isinstance(node, str):
            return html.escape(node, quote=False)
        if verbatim or node.name in VERBATIM or 'translate="no"' in node.start:
            return node.start + "".join(written(each, verbatim=True) for each in node.children) + node.end
        runs = groupby(node.children, lambda each: isinstance(each, str) or each.name in INLINE)
        return start_of(node) + "".join(run(list(nodes)) for _, nodes in runs) + node.end

    def run(nodes: list[_Element | str]) -> str:
        if not any(isinstance(each, str) and each.strip() for each in nodes):
            return "".join(map(written, nodes))
        # An icon or an empty part beside the words is not part of them.
        worded = [at for at, each in enumerate(nodes) if (each if isinstance(each, str) else each.text).strip()]
        first, last = worded[0], worded[-1] + 1
        return "".join((*map(written, nodes[:first]), sentence(nodes[first:last]), *map(written, nodes[last:])))

    def sentence(nodes: list[_Element | str]) -> str:
        starts: defaultdict[str, deque[str]] = defaultdict(deque)

        def marked(node: _Element | str) -> str:
            if isinstance(node, str):
                return node
            if node.name not in INLINE:
                raise ValueError(f"{node.start} stands inside a sentence.")
            starts[f"<{node.name}>"].append(start_of(node))
            return f"<{node.name}>{''.join(map(marked, node.children))}{node.end}"

        text = re.sub(f"[{_SPACE}]+", " ", "".join(map(marked, nodes)))
        pieces = TAG.split(text.replace(text.strip(" "), in_words(text.strip(" ")), 1))
        return "".join(
            (starts[each].popleft() if each in starts else each) if TAG.fullmatch(each) else written(each)
            for each in pieces
        )

    return written(_Reader(markup).open[0])
