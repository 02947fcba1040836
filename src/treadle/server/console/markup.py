"""Text from users, models and tools, as HTML in which none of it is markup."""

import contextlib
import functools
import re
from collections.abc import Sequence
from typing import Any

import msgspec
import pygments
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock, table
from markdown_it.token import Token
from markupsafe import Markup, escape
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name

MAX_SHOWN = 50_000  # characters of one text; a link leads to the rest
MAX_CELLS = 10_000  # of the tables of one text
MAX_COLOURED, MAX_COLOURED_LINE = 20_000, 400
# A lexer is a set of regular expressions, and some of the rare ones take for ever on odd input.
_LANGUAGES = re.compile(
    r"bash|c|c\+\+|cpp|csharp|css|diff|dockerfile|go|html|ini|java|javascript|js|json|jsx|kotlin|lua|make|php|py"
    r"|python|rb|rs|ruby|rust|sh|shell|sql|swift|toml|ts|tsx|typescript|xml|yaml|yml|zsh"
)
_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_UNUSUAL = re.compile(r"[^\t\n -~]+")
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0e\uffa0\U000e0100-\U000e01ef]")
_COLOURS = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")
_FORMATTER = HtmlFormatter[str](nowrap=True, classprefix="t-")


def exact(text: str) -> Markup:
    """With each character that shows as nothing, or reorders others, spelt out."""

    def spell(found: re.Match[str]) -> str:
        if found[0].isprintable() and not _BLANK.search(found[0]):
            return found[0]
        return "".join(
            c if c.isprintable() and not _BLANK.match(c) else f'<span class="odd">{ascii(c)[1:-1]}</span>'
            for c in found[0]
        )

    return Markup(_UNUSUAL.sub(spell, escape(text)))


def output(text: str) -> Markup:
    """What a program has printed."""
    return exact(_COLOURS.sub("", text[:MAX_SHOWN]).replace("\r\n", "\n"))


def markdown(text: str, *, colour: bool = True) -> Markup:
    return Markup(_parser.render(text[:MAX_SHOWN], {"colour": colour}))


def reply(text: str) -> Markup:
    """Typed output is JSON, whose underscores and stars are data."""
    if len(text) <= MAX_COLOURED and text.lstrip()[:1] in ("{", "["):
        with contextlib.suppress(msgspec.DecodeError, RecursionError):
            laid_out = msgspec.json.format(text)
            return markdown(f"```json\n{laid_out if len(laid_out) < MAX_COLOURED else text}\n```")
    return markdown(text)


class Stream:
    """A reply as it grows. Only its last block can still change, so only that is drawn again."""

    def __init__(self) -> None:
        self._open = ""
        self._room = MAX_SHOWN
        self._settled: dict[str, Any] = {"colour": True}  # counts their cells

    def add(self, text: str) -> tuple[Markup, Markup]:
        """The blocks that are now finished, and the one that is not."""
        self._open, self._room = self._open + re.sub(r"\r\n?", "\n", text[: self._room]), max(self._room - len(text), 0)
        lines = self._open.split("\n")
        blocks = _parser.parse("\n".join(lines[:-1]))  # half a line, such as the 2 of "2.", may look like a new block
        last = max((token.map[0] for token in blocks if token.level == 0 and token.map), default=0)
        self._open = "\n".join(lines[last:])
        return Markup(_parser.render("\n".join(lines[:last]), self._settled)), markdown(self._open, colour=False)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """A relative one means a file, which is not to be had here, and is drawn as its text."""
        return bool(_ADDRESS.match(url)) or not re.match(r"[a-z][a-z0-9+-]*:(?!\d)", url, re.IGNORECASE)


class _Renderer(RendererHTML):
    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return _link(str(tokens[idx].attrGet("href")))

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """To load it would tell its host whatever the model has put in its address."""
        return f"{_link(str(tokens[idx].attrGet('src')))}Image: {escape(tokens[idx].content or 'untitled')}</a>"

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        code, language = tokens[idx].content.removesuffix("\n"), (tokens[idx].info.lower().split() or [""])[0]
        plain = len(code) > MAX_COLOURED or not all(
            len(line) <= MAX_COLOURED_LINE and line.replace("\t", "").isprintable() for line in code.split("\n")
        )
        coloured = env["colour"] and not plain and _LANGUAGES.fullmatch(language)
        html = pygments.highlight(code, _lexer(language), _FORMATTER).removesuffix("\n") if coloured else exact(code)
        return (
            f'<div class="code"><div class="code-bar"><span>{escape(language[:30])}</span>'
            f'<button type="button" data-copy=".code">Copy</button></div><pre tabindex="0" data-text>{html}</pre></div>'
        )

    code_block = fence

    def heading_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """Below those of the page."""
        return f"<{'/' * (tokens[idx].nesting < 0)}h{min(int(tokens[idx].tag[1]) + 1, 6)}>"

    heading_close = heading_open

    def table_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return '<table tabindex="0">'

    def td_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """The page's policy forbids a `style`."""
        align = str(tokens[idx].attrGet("style") or "left").removeprefix("text-align:")
        return f'<{tokens[idx].tag} class="to-{align}">'

    th_open = td_open


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are padded, so a few kilobytes could make millions of cells. Past the limit a table stays text."""
    if state.env.get("cells", 0) > MAX_CELLS or not table(state, start, end, True):
        return False
    if not silent:
        columns = state.src.count("|", state.bMarks[start + 1], state.eMarks[start + 1]) + 1
        rows = next((line for line in range(start, end) if state.isEmpty(line)), end) - start
        state.env["cells"] = state.env.get("cells", 0) + rows * columns
    return state.env.get("cells", 0) <= MAX_CELLS and table(state, start, end, silent)


def _link(address: str) -> str:
    where = f'href="{escape(address)}" target="_blank" rel="noopener noreferrer" ' if _ADDRESS.match(address) else ""
    return f'<a {where}title="{escape(address)}">'


@functools.cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name({"yml": "yaml"}.get(language, language), stripnl=False)


_parser = _Parser(
    "js-default", {"html": False, "breaks": True, "linkify": True, "maxNesting": 20}, renderer_cls=_Renderer
)
_parser.block.ruler.at("table", _table, {"alt": ["paragraph"]})
_parser.disable("reference")  # a long one, used often, would make a short reply a huge page
assert _parser.linkify is not None
_parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # setup.py is no address
