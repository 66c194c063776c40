"""markdown-it's flat list of block tokens as a tree, in which a block is easy to drop whole."""

from collections.abc import Iterator

from markdown_it.token import Token


class Block:
    __slots__ = ("children", "closer", "kind", "token")

    def __init__(self, token: Token, *children: "Block", closer: Token | None = None) -> None:
        self.token, self.children, self.closer = token, list(children), closer
        self.kind = token.type.removesuffix("_open")

    @property
    def inline(self) -> Token | None:
        """The text of a paragraph, a heading or a cell."""
        first = self.children[0].token if self.children else None
        return first if first and first.type == "inline" else None

    @property
    def text(self) -> str:
        return (self.inline or self.token).content

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()


def tree_of(tokens: list[Token]) -> Block:
    stack = [Block(Token("root", "", 1))]
    for token in tokens:
        if token.nesting < 0:
            stack.pop().closer = token
            continue
        stack[-1].children.append(block := Block(token))
        if token.nesting:
            stack.append(block)
    return stack[0]


def tokens_of(blocks: list[Block], into: list[Token]) -> list[Token]:
    for block in blocks:
        into.append(block.token)
        if block.children:
            tokens_of(block.children, into)
        if block.closer:
            into.append(block.closer)
    return into


def element(kind: str, tag: str, children: list[Block], css_class: str = "") -> Block:
    opener = Token(
        f"{kind}_open", tag, 1, attrs={"class": css_class} if css_class else {}, block=True
    )
    return Block(opener, *children, closer=Token(f"{kind}_close", tag, -1, block=True))


def text_block(text: str, tag: str = "p", css_class: str = "") -> Block:
    inline = Block(Token("inline", "", 0, content=text, children=[], block=True))
    return element("paragraph" if tag == "p" else tag, tag, [inline], css_class)
