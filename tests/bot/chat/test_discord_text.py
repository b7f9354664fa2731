"""People's words reach Discord as text."""

import pytest

from ringside_bot.chat.discord.post import as_text


@pytest.mark.parametrize(
    ("words", "sent"),
    [
        ("Mira Vale, #1 at 3-0.", "Mira Vale, #1 at 3-0."),
        ("*a* _b_ ~~c~~ `d` \\", r"\*a\* \_b\_ \~\~c\~\~ \`d\` \\"),
        ("[*a*](b) [c](d) ||e|| (f)", r"\[\*a\*](b) \[c](d) \|\|e\|\| (f)"),
        ("> a\n # b\n-# c\n1. d", "\\> a\n \\# b\n\\-# c\n1\\. d"),
        ("https://a.example <t:1:R>", r"https\://a.example \<t:1:R>"),
        ("@everyone", "@\u200beveryone"),
    ],
)
def test_markup_is_escaped_wherever_it_stands(words, sent):
    assert as_text(words) == sent
