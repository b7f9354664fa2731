"""The words for rule words, and for the house rules."""

from dataclasses import replace

from ringside_bot.narration.phrase import Phrase, Wording, joined
from ringside_bot.narration.systems import NARRATORS, narrator_of
from ringside_engine.house_rules import Key
from ringside_engine.words import BadWords, Rules, parse_rules

bad_words = Phrase("Those rules don't work: {cause}.")
too_long = Phrase("A bout with those numbers would run past {most} rounds. Try smaller ones.")
first_word = Phrase("the first rule word")
word_after = Phrase("the rule word after {word}")
near_rule_word = Phrase("I don't know {word}. Did you mean {suggestion}?")
unknown_rule_word = Phrase("I don't know {word}. Try: {words}.")
RING_TAGS = {
    "selfroll": "fighters roll",
    "table": "table dice",
    "called": "the referee calls each round",
}
HOUSE_RULES = "house rules"
CHANGES_IN_A_TITLE = 2
default_rules = Phrase("The house rules are now: {rules}.")
default_clock = Phrase("From the next prompt, fighters have {time} to declare.")
ring_opened = Phrase("The ring is open! Take on anyone with !fight, or someone with !fight NAME.")
ring_closed = Phrase("The ring is closed to challenges.")


def title_of(rules: Rules) -> str:
    """What viewers call them, as in "Roughhousing, first to 2, table dice"."""
    changed = [key for key in rules.system.keys if key.name in rules.changes]
    said = [] if rules.name else _changes_in_brief(rules, changed)
    covered = {word for key in changed for word in key.outranks}
    covered |= {key.name for key in changed if said not in ([], [HOUSE_RULES])}
    tags = RING_TAGS | dict(narrator_of(rules).tags)
    options = (tags.get(word, word) for word in rules.words.split()[1:] if word not in covered)
    return ", ".join((_name_of(rules), *said, *options))


def spoken_title(rules: Rules) -> Wording:
    """The title. In the game it leaves out how the bot is to run the ring."""
    plain = replace(rules, options=rules.options.difference(RING_TAGS))
    return lambda voice: title_of(plain if voice.in_the_game else rules)


def title_of_stored(words: str) -> str:
    """For a past bout or night, whose rule words may since have gone."""
    try:
        return title_of(parse_rules(words))
    except BadWords:
        return words


def explanation_of(rules: Rules) -> Wording:
    return narrator_of(rules).explain(rules, _name_of(rules))


def credits_for(rules: Rules) -> Wording:
    """Who made these rules, or else who made any."""
    own = narrator_of(rules).credit
    return own() if own else all_credits()


def all_credits() -> Wording:
    return joined(each.credit() for each in NARRATORS.values() if each.credit)


def _changes_in_brief(rules: Rules, changed: list[Key]) -> list[str]:
    """Each as chat would type it, if they are few and simple."""
    simple = all(key.phrases and "." not in key.name for key in changed)
    if not simple or len(changed) > CHANGES_IN_A_TITLE:
        return [HOUSE_RULES]
    return [key.phrases[0].replace("#", str(rules.changes[key.name])) for key in changed]


def _name_of(rules: Rules) -> str:
    return rules.name[:1].upper() + rules.name[1:] or rules.system.title
