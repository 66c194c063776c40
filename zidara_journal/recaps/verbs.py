"""An agenda's name as a verb, where that is safe."""

import re
from functools import lru_cache

from zidara_journal.rules.views.pronouns import in_person

# Verbs that an agenda may open with. Those in the second list are often nouns as well.
SURE_VERBS = """abolish acquire annex appease appoint assassinate avenge banish become:became
    befriend begin:began:beginning bring:brought build:built buy:bought conquer convert convince
    create defend depose destroy discover discredit dominate drive:drove earn elect eliminate
    enlist establish expand expel:expelled:expelling expose fetch find:found get:got:getting
    give:gave have:had humble
    infiltrate invade investigate keep:kept learn liberate locate make:made marry obtain oust
    overthrow:overthrew persuade poach prevent protect prove provoke rebuild:rebuilt reclaim
    recover replace restore retake:retook retrieve revive sack save secure seduce see:saw:seeing
    seize sell:sold send:sent steal:stole subdue summon take:took topple uncover undermine unite
    unmask unseat weaken win:won:winning assemble awaken besiege betray enslave execute ignite
    install intimidate negotiate organise organize perform prepare punish raze renew repay:repaid
    resurrect seek:sought slay:slew unearth unleash unlock usurp abduct absorb achieve bind:bound
    collect consecrate consolidate construct decipher demolish disarm dismantle disrupt enter
    eradicate evict extort halve identify impress improve incite isolate monopolise monopolize
    outlaw pacify pave publish reconcile regain remove replant reunite strengthen survive
    fix own:got teach:taught translate undercut:undercut:undercutting unify unseal widen write:wrote"""
OTHER_VERBS = """arm ban:banned:banning blackmail block blockade break:broke bribe burn bury call
    capture carry catch:caught chart claim clear close complete control:controlled:controlling
    corner crack cross crown crush cure cut:cut:cutting defeat deliver dig:dug:digging drain end
    escape escort explore farm finish float force forge fortify frame free fund gain guard gather
    hide:hid hire hold:held hunt kidnap:kidnapped:kidnapping kill land launch lift light:lit
    map:mapped:mapping mend move murder open pay:paid plant poison push put:put:putting raid raise
    ransom reach recruit rein reopen repair rescue return rig:rigged:rigging rob:robbed:robbing
    ruin run:ran:running sabotage seal set:set:setting settle shut:shut:shutting silence sink:sank
    slip:slipped:slipping smuggle spread:spread stage start stop:stopped:stopping storm tame track
    train turn wake:woke wreck ambush corrupt exile feed:fed finance flood found hang harvest heal
    join lead:led loot plunder purge rally reform reveal rule shatter sway tax arrest attack back
    bankrupt bless breach bridge challenge charm cleanse court cover curse dam:dammed:damming
    divert divide double draw:drew dredge drown empty flee:fled garrison grow:grew help host
    leave:left lure master mine muzzle pack pass pull purchase release root sail scare search
    sign smash split:split:splitting starve strip:stripped:stripping supply survey tear:tore
    strike:struck throw:threw trace trap:trapped:trapping wipe woo"""
# After one of these, a word that might have been a noun is a verb.
AFTER_A_VERB = """the a an every all some more enough what who whatever two three four five six
    seven eight nine ten up down in into out over on off back away through their its her his"""
# These are verbs before a name, too.
DONE_TO_PEOPLE = """ambush arrest blackmail bribe burn bury capture crush defeat exile frame hang
    help kidnap kill murder poison rescue rob ruin silence stop"""
# These would point at the wrong person once the words were ours, or make a sentence of them.
UNSAFE = re.compile(
    r"\b(i|me|we|us|ours|myself|ourselves|you|your|itself|is|are|was|were|has|will|must)\b(?<!missing will)(?<!what is)"
    r"|[.:;!?“”\"(]",
    re.IGNORECASE,
)
THIRD_PERSON = dict.fromkeys(("my", "our"), "their") | dict.fromkeys(("me", "us"), "them")
THIRD_PERSON |= dict.fromkeys(("myself", "ourselves"), "themselves")
FIRST_PERSON = re.compile(rf"\b({'|'.join(THIRD_PERSON)})\b")
# “Make them fear me” would have two that are “them”.
TWO_PARTIES = re.compile(r"(?=.*\b(they|them|their)\b)(?=.*\b(me|us)\b)")
TWO_VERBS = re.compile(r",|\b(and|or|then|but|before|while|until|so)\b")


def _forms(line: str) -> tuple[str, dict[str, str]]:
    verb, *irregular = line.split(":")
    stem = re.sub("(?<![aeiou])y$", "ie", verb)
    does = "has" if verb == "have" else stem + ("es" if re.search("(s|x|sh|ch)$", verb) else "s")
    doing = (verb if verb.endswith("ee") else verb.removesuffix("e")) + "ing"
    forms = {"to": f"to {verb}", "do": verb, "does": does, "doing": doing}
    forms["did"] = stem.removesuffix("e") + "ed"
    return verb, forms | dict(zip(("did", "doing"), irregular, strict=False))


SURE, OTHER = dict(map(_forms, SURE_VERBS.split())), dict(map(_forms, OTHER_VERBS.split()))


def in_third_person(name: str, pronoun: str = "") -> str:
    """“Clear my name” is “Clear their name”, or “Clear her name”."""
    return FIRST_PERSON.sub(lambda word: in_person(THIRD_PERSON[word[0]], pronoun), name)


@lru_cache(maxsize=4096)
def as_verb(name: str, form: str) -> str:
    """“Buy a magistrate” as “to buy…”, “buy…”, “buys…”, “buying…” or “bought…”."""
    first, _, rest = in_third_person(name.rstrip(".!")).partition(" ")
    verb, following = first.lower(), rest.partition(" ")[0]
    is_led_on = following in AFTER_A_VERB.split() or (
        verb in DONE_TO_PEOPLE.split() and (following.istitle() or following == "and")
    )
    is_verb = verb in SURE or (verb in OTHER and is_led_on)
    if not is_verb or following in ("", "of", "The", "A") or UNSAFE.search(rest):
        return ""
    if TWO_PARTIES.match(name) or re.search(r",(?! (?:and|or|then|but)\b)", rest):
        return ""
    if form not in ("to", "do") and TWO_VERBS.search(rest):
        return ""
    return f"{(SURE.get(verb) or OTHER[verb])[form]} {rest}"
