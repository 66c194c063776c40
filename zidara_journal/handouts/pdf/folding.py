"""The order in which a booklet's pages are printed."""

# The most pages whose sheets can be folded as one. A longer book is folded in gatherings.
MOST_PAGES = 64
GATHERING = 32


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, from 0. Those past the end are blank."""
    whole = -(-pages // 4) * 4
    size = whole if whole <= MOST_PAGES else GATHERING
    found = []
    for first in range(0, whole, size):
        last = min(first + size, whole) - 1
        for depth in range(0, (last - first) // 2, 2):
            # The outside of a sheet, and then its inside.
            found += [(last - depth, first + depth), (first + depth + 1, last - depth - 1)]
    return found


def how_to_fold(sheets: int) -> str:
    if 4 * sheets > MOST_PAGES:
        return (
            f"There are {sheets} sheets: fold each {GATHERING // 4} by themselves, and stack them."
        )
    return f"Fold the {sheets} sheets together." if sheets > 1 else "Fold the sheet in half."
