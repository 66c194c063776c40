"""Our quicker way of printing a value in a template gives what Jinja's own does."""

import pytest
from jinja2 import Environment
from markupsafe import Markup

from zidara_journal.publish.quick_escape import escape_quickly

VALUES = ["<b>&'\"", Markup("<b>&'\""), "<b>&'\"", 1, True, 1.0, None, ["<"], {"<": ">"}]


@pytest.mark.parametrize(
    "text",
    [
        "{{ value }}",
        "{{ value|safe }} {{ value ~ '<' }} {{ '<' }} {{ nothing }}",
        "{% macro say(it) %}<i>{{ it }}</i>{% endmacro %}{{ say(value) }}",
        "{% autoescape false %}{{ value }}{% endautoescape %}",
        "{% autoescape value is string %}{{ value }}{% endautoescape %}",
    ],
)
def test_values_are_escaped_as_jinja_would(text):
    theirs, ours = Environment(autoescape=True), Environment(autoescape=True)
    escape_quickly(ours)
    assert "as_html" in ours.compile("{{ value }}", raw=True)
    for value in VALUES:
        expected = theirs.from_string(text).render(value=value)
        assert ours.from_string(text).render(value=value) == expected
