"""How large a site each free host takes. docs/publishing.md gives the same table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from zidara_journal.rules.grammar import series

MIB = 2**20


class Host(NamedTuple):
    name: str
    files: float = math.inf
    largest_mib: float = math.inf
    whole_mib: float = math.inf

    def why_not(self, sizes: Sequence[int]) -> str:
        """Blank if a site with files of those sizes fits."""
        limits = (
            (len(sizes) > self.files, f"at most {self.files:,} files"),
            (max(sizes, default=0) > self.largest_mib * MIB, f"no file over {self.largest_mib} MB"),
            (sum(sizes) > self.whole_mib * MIB, f"at most {self.whole_mib:,} MB"),
        )
        passed = [said for is_over, said in limits if is_over]
        return f"It is too large for {self.name}, which takes {series(passed)}." if passed else ""


GITHUB = Host("GitHub Pages", largest_mib=100, whole_mib=1_000)
GITLAB = Host("GitLab Pages", 200_000, 100, 1_000)
CODEBERG = Host("Codeberg Pages", whole_mib=750)
HOSTS = (Host("Netlify", 54_000), Host("Cloudflare's drop", 1_000, 25), GITHUB, GITLAB, CODEBERG)


def where_it_fits(sizes: Sequence[int], host: Host | None) -> str:
    """`host` is the one that it is going to, if we know."""
    size = f"The site is {len(sizes):,} files, and {math.ceil(sum(sizes) / MIB):,} MB."
    if host and not host.why_not(sizes):
        return f"{size} It fits {host.name}."
    fitting = [each.name for each in HOSTS if not each.why_not(sizes)]
    refusals = (each.why_not(sizes) for each in ([host] if host else HOSTS))
    return " ".join(filter(None, (size, *refusals, f"It fits {series(fitting)}." * bool(fitting))))
