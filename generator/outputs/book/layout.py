"""The proportions of the book's pages, in millimetres."""

from dataclasses import dataclass

from generator.model.sizes import INCH, Size
from generator.model.text import Block, Nodes, plain

BLEED = INCH / 8
# Print-on-demand services want words half an inch from the cut, and about a quarter more where the pages are glued.
SAFE = INCH / 2
GUTTER = INCH / 4
# A smaller page has no room for those margins.
NARROWEST_SAFE = 100
COLUMN_GAP = 6.5
# A page for a home printer has nothing this near its edges.
_UNPRINTED = 11


@dataclass(frozen=True)
class PageLayout:
    """The measurements of a page. A `trimmed` page has bleed and a gutter; any other is for a home printer.

    Pages are laid out with equal side margins, and moved by `shift` once it is known which side is the spine.
    """

    size: Size
    columns: int
    trimmed: bool
    gutter: float = GUTTER

    @property
    def safe(self) -> float:
        """The least distance from words to an edge."""
        return SAFE + 0.8 if min(self.size.width, self.size.height) >= NARROWEST_SAFE else 6

    @property
    def shift(self) -> float:
        return self.gutter / 2 if self.trimmed else 0

    @property
    def side(self) -> float:
        # One column on a wide page would have lines too long to read.
        spare = (self.size.width - 150) * 0.14 if self.columns == 1 else 0
        return round(self.safe + self.gutter / 2 + max(0, spare) * (1 if self.trimmed else 0.4), 2)

    @property
    def top(self) -> float:
        """The margin above the text, and below it."""
        return self.safe + 7.5

    @property
    def width(self) -> float:
        return self.size.width - 2 * self.side

    @property
    def height(self) -> float:
        return self.size.height - 2 * self.top

    @property
    def column(self) -> float:
        return (self.width - COLUMN_GAP * (self.columns - 1)) / self.columns

    @property
    def is_narrow(self) -> bool:
        """Whether a column would be too ragged unless long words were hyphenated."""
        return self.column < 95

    @property
    def type_size(self) -> float:
        """The size of the body type, in points."""
        return round(min(11, max(8.5, 7.2 + self.column / (46 if self.columns == 1 else 36))), 1)

    @property
    def overhang(self) -> float:
        """How far past the page's edges a whole page of art is drawn. Less than 0 leaves a border."""
        return BLEED if self.trimmed else -_UNPRINTED

    @property
    def reach(self) -> float:
        """How far to each side of the text a banner is drawn, so as to bleed whichever way the page is moved."""
        return self.side + self.shift + BLEED if self.trimmed else 0

    @property
    def banner(self) -> float:
        """The height of a chapter's banner, from the top of the page."""
        return round(min(self.size.height * 0.3, self.size.width * 0.46, 72), 1)

    @property
    def characters(self) -> float:
        """About how many characters a page holds."""
        return self.width * self.height / (self.type_size * INCH / 72) ** 2

    def guessed_pages(self, nodes: Nodes) -> float:
        """A guess at how many pages some prose takes."""
        blocks = sum(isinstance(node, Block) for node in nodes)
        return (len(plain(nodes)) + 70 * len(nodes) + 500 * blocks) / self.characters
