"""How pages' ids and links are changed to fit into one document."""

from generator.outputs.site.assets import Assets
from generator.outputs.site.single_file import SingleFile
from tests.support import rulepress, write_game


def relinked(html):
    return SingleFile({"rules/a.html"}, Assets(), "https://example.com/?a&b/").relinked(html, "page:")


def test_attributes_are_found_however_a_template_writes_them():
    written = "<h2\n  ID='top' hidden>é\r\n</h2><a href=#top>up</a><a href = '~/rules/a.html#b' title='&lt;\"'>on</a>"
    assert relinked(written) == (
        '<h2 id="page:top" hidden>é\r\n</h2><a href="#page:top">up</a><a href="#rules/a:b" title="&lt;&#34;">on</a>'
    )


def test_a_file_that_is_not_embedded_is_sought_on_the_published_site():
    assert relinked('<image href="~/a.pdf"/>') == '<image href="https://example.com/?a&amp;b/a.pdf"/>'


def test_text_that_only_looks_like_an_attribute_is_left_alone():
    written = """<p title=' id="a"'>Write id="a" href="~/rules/a.html" &amp; &#x3c;</p><!-- <a id="a"> -->
    <script>show('<a id="a" href="#a">')</script><svg viewBox="0 0 1 1"><use class="a" href="#shape:a"/></svg>"""
    assert relinked(written) == written


def test_a_footnote_opens_in_the_single_file(phone, tmp_path):
    game = write_game(tmp_path / "noted", {"rules/1-one.md": "# One\n\nTake a card.[^a]\n\n[^a]: From the top.\n"})
    rulepress("build", game, "--only", "site", "-o", tmp_path / "out")
    tab = phone(f"{(tmp_path / 'out/noted/noted-offline.html').as_uri()}#rules/one")
    tab.click(".footnote-call")
    tab.shows(".footnote", "From the top.")
