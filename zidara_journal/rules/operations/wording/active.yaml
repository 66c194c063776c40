# Operations on other factions and on the nation. docs/architecture.md gives the format.
aid.won:
  record: "{who} aided {whom}"
  story: |
    {who} lent {whom} a hand
    {whom} had help from {who}, and stood the firmer for it
    {who} sent people and money to {whom}
    {who} did {whom} a good turn
  clause: |
    {who} helped {whom} out
    {whom} got some help from {who}
  title: |
    Help for {whom}
    A good turn by {who}
aid.lost:
  title: |
    No help to {whom}
    Good intentions
  record: "{who} tried to aid {whom}, and nothing came of it"
  story: |
    {who} offered {whom} help, but it came to nothing
    {who} meant well by {whom}, and only got in the way
    {who} tried to do {whom} a service, and bungled it
    The help that {who} sent never did {whom} any good
  clause: |
    {who} failed to be of any use to {whom}
    {who:s} help did {whom} no good
tension fell: {record: "{whom:s} tension fell by {points}"}
boosted: {record: "{whom} gained +{points} {attribute} this turn"}
tension rose: {record: "{side:s} tension rose by {points}"}
back.won:
  record: "{who} aided {leader}: +{points} to that leader’s bonus"
  story: |
    {who} threw their weight behind {person:person}, {leader}, who governed the better for it
    {person:person} found the work of {leader} much easier with {who} helping

    {who} gave {leader} their backing, and it showed
    Things ran more smoothly for {leader}, thanks to {who}
  clause: |
    {who} stood behind {leader}
    {leader} had support from {who}
  title: |
    Support for {leader}
    {who} at court
back.lost:
  title: |
    No thanks from {leader}
    Wasted on {leader}
  record: "{who} offered {leader} support, but it made no difference"
  story: |
    {who} offered {leader} their support, for what little it proved to be worth
    {who} tried to be useful to {leader}, and failed
  clause: |
    {who} did {leader} no good
    {who:s} support was wasted on {leader}
hamper.won:
  record: "{who} subverted {leader}: −{points} to that leader’s bonus"
  story: |
    {person:person}, {leader}, was hampered at every step by {who}
    Orders from {person:person}, {leader}, kept going astray, and it was the work of {who}

    {who} made it hard for {leader} to get anything done
    {leader} lost a whole {round} to trouble stirred up by {who}
  clause: |
    {who} undermined {leader}
    {leader} had trouble from {who}
  title: |
    Trouble for {leader}
    Whispers against {person:person}
hamper.lost:
  title: |
    {leader} unshaken
    Whispers in vain
  record: "{who} worked against {leader}, but it made no difference"
  story: |
    {who} whispered against {leader}, and no one listened
    {leader} was not to be shaken by {who}
  clause: |
    {who} failed to undermine {leader}
    {leader} shrugged off {who:s} intrigues
subvert:
  recalled: the plot against them
subvert.won:
  record: "{who} sowed doubt in the ranks of {whom}"
  story: |
    {who} set the members of {whom} against each other
    {who} planted suspicions in {whom:s} ranks, and they took root
    A few words in the right ears from {who}, and {whom} fell to quarrelling
    {who} found the sore spots in {whom:s} ranks, and rubbed them
    Old grievances flared in {whom:s} ranks, with {who} fanning them
    {who} spread poison in {whom:s} ranks, and it worked
  again: |
    {who} went back to [stirring up] {whom}, and the quarrels grew worse
    [Once more] {who} got in among {whom}, and left them at odds
  revenge: |
    {who} paid {whom} back for [{that}], by setting their members at each other’s throats
    {who} had owed {whom} something since [{then}], and settled the grudge with a few well-placed lies
    It was {whom:s} turn to be set quarrelling, as {who} got even for [{that}]
    {who} had not forgotten [{that}], and took revenge by setting {whom} at odds
  clause: |
    {who} stirred up {whom}
    {who} sowed discord in {whom:s} ranks
  title revenge: |
    {who:s} revenge
    A score settled with {whom}
  title: |
    Discord in {whom:s} ranks
    Mischief by {who}
    {who} against {whom}
subvert.lost:
  record: "{who} tried to subvert {whom}, and it rebounded"
  story: |
    {who} tried to stir up trouble for {whom}, and ended by quarrelling among themselves
    {who} plotted against {whom}, and the plot turned sour in their own ranks
    {who} sent agents to divide {whom}, got found out, and fell to blaming each other
    {who} set out to divide {whom}, and divided only their own people
  revenge: |
    {who} tried to get even with {whom} for [{that}], and came off the worse
    {who} wanted revenge on {whom} for [{that}], and got only a quarrel of their own
  clause: |
    {who} bungled a plot against {whom}
    {whom} foiled {who:s} agents
  title: |
    A plot backfires
    {who} caught out
    No dividing {whom}
subvert.spared:
  title: A hand stayed
  record: "{who} had {whom} at a disadvantage, and let it pass"
  story: |
    {who} had the chance to hurt {whom}, and held back
    {who} got a hold over {whom}, and did not use it
search.won:
  record: Agents of {who} uncovered {whom}
  story: |
    Agents of {who} followed a thread into the dark, and found {whom} at the end of it
    There had been a hidden hand at work, and {who} put a name to it: {whom}
  title: |
    {whom} found out
    The hidden hand
search.won.unmasked:
  record: Agents of {who} found that {cover} was a front for {whom}
  story: |
    Agents of {who} looked into {cover}, and found {whom}
    {who} pulled off the mask: {cover} had been {whom} all along
  title: |
    {cover} unmasked
    The truth about {cover}
search.lost:
  record: Agents of {who} searched for hidden factions, and named none
  story: |
    Agents of {who} went looking for hidden hands, and came back with no names
    {who} chased shadows, and caught none
  clause: |
    {who} hunted for secret enemies without result
    {who} listened at doors and heard nothing
  title: Chasing shadows
spy.won:
  record: |
    Spies sent by {who} learned {whom:s} {figures}, and the {secrets} of a secret goal
    Spies sent by {who} learned the {secrets} of a secret goal of {whom}
    Spies sent by {who} learned {whom:s} {figures}
  story: |
    Spies sent by {who} got inside {whom}, and came out knowing the {secrets} of a secret goal
    {who} placed an ear among {whom}, and overheard the {secrets} of something that was meant to stay secret

    Spies sent by {who} took the measure of {whom}
    {who} got a look at {whom:s} books
  clause: |
    {who} spied on {whom}
    {who} learned something of {whom}
  title: |
    Spies among {whom}
    What {who} found out
spy.lost:
  title: |
    Nothing on {whom}
    None the wiser
  record: Spies sent by {who} learned nothing of {whom}
  story: |
    {who} sent spies to {whom}, and learned nothing
    {whom} gave nothing away to {who:s} spies
  clause: |
    {who:s} spies got nothing out of {whom}
    {who} pried at {whom} in vain
alliance.won:
  record: "{who} and {whom} became allies, as equals"
  story: |
    {who} and {whom} joined forces, as equals
    {who} offered {whom} an even partnership, and the alliance was sealed
  title: |
    {who} and {whom}
    An alliance with {whom}
alliance.won.led:
  record: "{who} and {whom} became allies, on {senior:s} terms"
  story: |
    {who} and {whom} signed an alliance, though it was {senior} who wrote the terms
    {who} made common cause with {whom}, and {senior} had the better of the bargain
alliance.lost:
  record: "{whom} refused an alliance with {who}"
  story: |
    Talk of an alliance between {who} and {whom} came to nothing
    {who} held out a hand to {whom}, and it was not taken
  clause: |
    {who} failed to win {whom} as an ally
    no alliance came of {who:s} talks with {whom}
  title: No alliance with {whom}
alliance.lost.poor:
  record: "{whom} couldn’t afford an alliance with {who}"
  story: |
    {who} proposed an alliance, but {whom} could not find the money
    An empty purse kept {whom} from allying with {who}
dissolved:
  record: The alliance of {who} and {whom} ended over unpaid dues
  story: |
    The alliance of {who} and {whom} fell apart over unpaid dues
    The money ran out, and with it the alliance between {who} and {whom}
  title: An alliance ends
parted:
  record: "{who} and {whom} ended their alliance"
  story: |
    {who} and {whom} parted ways
    That was the end of the alliance between {who} and {whom}
  title: A parting of ways
merger:
  record: "{winner} absorbed {loser}"
  world: "{winner} swallowed {loser} whole"
  story: |
    What began as an alliance ended with {winner} swallowing {loser}: members, money and all
    {loser} ceased to be, taken whole into {winner}
  title: |
    The end of {loser}
    {loser} swallowed
inherited:
  record: "{aim:quoted} was kept, at {scale} scale"
  story: |
    {aim:the plan} lives on under new masters
    {winner} will carry on with {aim:the plan}
shed:
  record: "{aim:quoted} was dropped"
  story: |
    No more will be heard of {aim:the plan}
    {aim:the plan} went into the fire with the old charter

battle:
  recalled: |
    the battle in {place}
    the battle
  title: |
    The battle of {place}
    Fighting in {place}
    {who} against {whom}
    Blood in the streets
battle.won:
  record: |
    {who} attacked {whom} in {place}, and won
    {who} attacked {whom}, and won
  story: |
    {who} marched on {whom} in {place}, and drove them from the streets
    It came to open battle in {place}, where {who} attacked {whom} and carried the day
    {who} fell on {whom} in {place}, and held the ground at nightfall
    Fighting broke out in {place}: {who} began it, and {whom} lost it

    {who} took up arms against {whom}, and beat them
    {who} met {whom} in open battle, and won
battle.lost:
  record: |
    {who} attacked {whom} in {place}, and got beaten off
    {who} attacked {whom}, and got beaten off
  story: |
    {who} came out against {whom} in {place}, and got driven off
    {whom} stood their ground in {place}, and sent {who} home beaten
    {who} started a battle in {place}, and {whom} finished it
    {who} attacked {whom} in the streets of {place}, and had to run for it

    {who} gave battle to {whom}, and lost
    {whom} met {who:s} attack, and broke it
fought:
  record: It took {rounds} rounds
fought.short:
  record: It was over by round {rounds}
  story: |
    It was over almost at once
    It was short and ugly
fought.long:
  story: |
    The fighting went back and forth for hours
    Neither side would give way for a long time
dead:
  always: "yes"
  record: "{side} lost {dead} members"
  story: |
    {side} buried {dead} of their own
    It cost {side} {dead} lives
    {dead} members of {side} never went home
    The fight left {dead} of {side:s} people dead
dead.one:
  record: "{side} lost 1 member"
  story: |
    {side} buried one of their own
    It cost {side} a life
stakes:
  record: "{winner} gained +2 Reputation for this turn, and {loser} lost 1 for good"
  story: |
    {place} will have a feud on its hands
    The feud will outlast the bruises
    No one thinks that it will end there
    That is how a feud began in {place}
stakes.old:
  story: |
    The feud in {place} runs deeper than ever
    It is one more thing for the people of {place} to hold against each other
blow.hit: {record: "{side} rolled {roll} and did {damage} damage, leaving {other} with {left} of {full} hit points"}
blow.missed: {record: "{side} rolled {roll} and missed"}
blow.reeling: {record: "{side} lost the round to a fumble"}
morale.held: {record: "{side} rolled {roll} for morale, and held"}
morale.fled: {record: "{side} rolled {roll} for morale, and fled"}

set.gained.Goals: {record: "{side} took up {aim:quoted}"}
set.lost.Goals: {record: "{side} gave up {aim:quoted}"}
set.gained.Capital: {record: "{side} {text}"}
set.lost.Capital: {record: "{side} {text}"}
set.gained.Feuds: {record: "{text}"}
set.lost.Feuds: {record: "{text}"}
shift.rose.Size:
  story: |
    {side} grew in numbers
    New members came to {side}
shift.fell.Size:
  story: |
    {side} lost members
    {side:s} ranks thinned
shift.rose.WP:
  story: |
    {side} came into money
    {side} had a windfall
shift.fell.WP:
  story: |
    {side} lost money
    {side} had a heavy bill to pay
shift.rose.Tension:
  story: |
    Tempers rose in {side:s} ranks
    There was bad feeling in {side:s} ranks
shift.fell.Tension:
  story: |
    The mood lightened in {side:s} ranks
    {side} put a quarrel behind them
shift.lost.Feuds:
  always: "yes"
  story: |
    The feud in {name} was laid to rest
    {name} was at peace again
  title: Peace in {name}
