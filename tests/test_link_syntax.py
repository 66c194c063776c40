"""The one scanner of links."""

import time

import pytest

from zidara_journal.text.links import links_in


@pytest.mark.parametrize(
    ("typed", "target", "heading", "label", "embeds"),
    [
        ("[[Ana]]", "Ana", "", "", False),
        ("![[People/Ana.md#Her past|300]]", "People/Ana.md", "Her past", "300", True),
        (r"[[ Ana \|her]]", "Ana", "", "her", False),
        (r"[[People\Ana]]", r"People\Ana", "", "", False),
        ("[[50%20]]", "50%20", "", "", False),
        ("[[#Above]]", "", "Above", "", False),
        ("[her](People/Ana%20Roe.md#Her%20past)", "People/Ana Roe.md", "Her past", "her", False),
        ('[her](<Ana Roe.md> "A title")', "Ana Roe.md", "", "her", False),
        ('![](Ana Roe (old).png "A title")', "Ana Roe (old).png", "", "", True),
        ("[[1]](notes/a.md)", "notes/a.md", "", "[1]", False),
        ("[![](a.png)](Ana.md)", "Ana.md", "", "![](a.png)", False),
    ],
)
def test_a_link_is_taken_apart(typed, target, heading, label, embeds):
    text = f"See {typed}, then."
    [link] = links_in(text)
    assert (link.target, link.heading, link.label, link.embeds) == (target, heading, label, embeds)
    assert text[link.start : link.end] == typed
    assert text[slice(*link.label_at)] == label
    assert text[slice(*link.target_at)].replace("%20", " ") == target.replace("%20", " ")
    assert text[slice(*link.heading_at)].replace("%20", " ") == heading


def test_code_is_skipped_only_if_asked():
    text = (
        "[[a]] `[[b]]` ``x ` [[c]]`` [`d`](d.md) \\`[[e]]\\`\n\n```\n[[f]]\n```\n"
        "one ` tick [[g]]\n\n```ad-note\n[[h]]\n```\n\n[[i]](sister) `"
    )
    assert [link.target for link in links_in(text)] == [*"abc", "d.md", *"efghi"]
    assert [link.target for link in links_in(text, skip_code=True)] == ["a", "d.md", *"eghi"]


def test_an_address_is_no_file():
    links = links_in("[a](https://x.org/a%20b) [b](Act 1: Dusk.md) [[Act 1: Dusk]]")
    assert [link.leads_elsewhere for link in links] == [True, False, False]


@pytest.mark.parametrize(
    "piece", ["[", "[[", "[a](", "[a](b ", "`", "` ``", "[[a|", "[[a]", "[a]( '"]
)
def test_broken_links_take_no_time(piece):
    started = time.process_time()
    list(links_in(piece * 20_000 + "[[a]]", skip_code=True))
    assert time.process_time() - started < 2
