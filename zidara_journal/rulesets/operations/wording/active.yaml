# Operations on other factions and on the nation. docs/internals.md gives the format.
aid.won:
  record: "{who} aided {whom}"
  story: |
    {who} came to {whom:s} aid
    {who} sent people and money to shore up {whom}
    {who} put their own business aside to help {whom}
    {who} did {whom} a good turn
    {who} lent {whom} a hand
    {who} stood by {whom}, and gave them real help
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
    {who} meant well by {whom}, but did them no good
    {who} tried to do {whom} a service, and bungled it
    {who} sent help to {whom} that never did any good
  clause: |
    {who} failed to be of any use to {whom}
    {who:s} help did {whom} no good
tension fell:
  record: "{whom:s} tension fell by {points}"
  story: |
    It took some of the heat out of {whom:s} quarrels
    Tempers in {whom:s} ranks cooled for it
boosted: {record: "{whom} gained +{points} {attribute} this turn"}
tension rose: {record: "{side:s} tension rose by {points}"}
back.won:
  record: "{who} aided {leader}: +{points} to that leader’s bonus"
  story: |
    {who} threw their weight behind {leader}, {person:person}, and it made the job easier
    {who} put their people at the service of {leader}, {person:person}, and the realm ran more smoothly
    {who} made themselves useful to {leader}, {person:person}, who got more done as a result
    {who} lent {person:person} a hand with the duties of {leader}
    {who} spoke up for {leader}, {person:person}, wherever it counted
    {who} took some of the load off {leader}, {person:person}

    {who} gave {leader} their backing, and it showed
    {who} made things run more smoothly for {leader}
  clause: |
    {who} stood behind {leader}
    {leader} had support from {who}
  title: |
    Support for {leader}
    {who} at court
back.lost:
  title: |
    No thanks from {leader}
    No help for {leader}
  record: "{who} offered {leader} support, but it made no difference"
  story: |
    {who} offered to help {leader}, {person:person}, but it did no good
    {who} tried to make themselves useful to {leader}, {person:person}, without success
    {who} rallied behind {leader}, {person:person}, to no effect
    {who} put in a lot of work for {leader}, {person:person}, and none of it helped

    {who} offered {leader} their support, for what little it proved to be worth
    {who} tried to be useful to {leader}, and failed
  clause: |
    {who} did {leader} no good
    {who:s} support was wasted on {leader}
hamper.won:
  record: "{who} subverted {leader}: −{points} to that leader’s bonus"
  story: |
    {who} hampered {leader}, {person:person}, at every step
    {who} saw to it that orders from {leader}, {person:person}, kept going astray
    {who} worked against {leader}, {person:person}, who got little done as a result
    {who} turned the clerks against {leader}, {person:person}, and the realm’s business suffered

    {who} made it hard for {leader} to get anything done
    {who} stirred up trouble that cost {leader} a whole {round}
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
    {who} whispered against {leader}, {person:person}, and no one listened
    {who} tried to undermine {leader}, {person:person}, who hardly noticed
    {who} set out to make trouble for {leader}, {person:person}, who was not to be shaken
    {who} intrigued against {leader}, {person:person}, and won no one over

    {who} whispered against {leader}, and no one listened
    {who} tried to undermine {leader}, who hardly noticed
  clause: |
    {who} failed to undermine {leader}
    {leader} shrugged off {who:s} intrigues
subvert:
  recalled: the whispering campaign
  harm: the trouble that {who} had stirred up
subvert.won:
  record: "{who} sowed doubt in the ranks of {whom}"
  story: |
    Someone set {whom:s} members against each other, and no one knows who{stranger:if}
    An unknown hand stirred up old grievances in {whom:s} ranks{stranger:if}

    Bent on {motive:doing}, {who} set {whom:s} members against each other
    Determined {motive:to}, {who} sowed quarrels in {whom:s} ranks
    As part of {motive:their plan}, {who} stirred up old grievances among {whom:s} people
    To further {motive:their plan}, {who} turned {whom:s} members on one another

    {who} set {whom:s} members against each other
    {who} planted suspicions in {whom:s} ranks, and they took root
    {who} dropped a few words in the right ears, and {whom} fell to quarrelling
    {who} fanned old grievances among {whom:s} people
    {who} spread lies among {whom:s} members, and enough were believed
    {who} found the cracks in {whom:s} ranks, and widened them
    {who} bought drinks for {whom:s} malcontents, and sent them home angrier
    {who} stirred up a bitter quarrel inside {whom}
  again: |
    {who} went back to [stirring up] {whom}, and the quarrels grew worse
    {who} got in among {whom:s} people [once more], and left them at odds
    {who} kept up [the whispering] against {whom}, and tempers frayed further
    {who} made [more] mischief in {whom:s} ranks
  revenge: |
    {who} paid {whom} back for [{that}] by sowing discord among the members
    {who} repaid {whom} for what was done [{ago}], with lies that set {whom:s} members quarrelling
    {who} got even with {whom} for [{that}], and left them quarrelling among themselves
    {who} answered [{that}] by sowing discord in {whom:s} ranks
    {who} had not forgiven [{that}], and now spread lies among {whom:s} people
    {who} took their revenge for [{that}], and set {whom:s} people against each other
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
  in return: |
    {who} hit back with whispers, and set {whom:s} people quarrelling
    {who} lost no time in replying, and soon had {whom:s} members at odds
subvert.lost:
  recalled: the failed plot
  record: "{who} tried to subvert {whom}, and it rebounded"
  story: |
    {who} tried to stir up trouble for {whom}, and ended by quarrelling among themselves
    {who} plotted against {whom}, but it backfired, and split their own ranks
    {who} sent agents to divide {whom}, got found out, and fell to blaming each other
    {who} set out to divide {whom}, and divided only their own people
    {who} tried to turn {whom:s} members, and the failure caused a row at home
    {who} botched a scheme against {whom}, and the recriminations were bitter
  revenge: |
    {who} tried to get even with {whom} for [{that}], but the scheme backfired and set their own people quarrelling
    {who} set out to pay {whom} back for [{that}], bungled it, and fell out among themselves
    {who} struck back at {whom} for what was done [{ago}], and only split their own ranks
    {who} tried to pay {whom} back for what was done [{ago}], but the plot only set their own people quarrelling
    {who} plotted against {whom} [in revenge], but only set their own people at odds
    {who} tried to repay {whom} for [{that}] by sowing discord, and it rebounded
    {who} tried to settle [a score] with {whom}, and hurt only themselves
    {who} went looking for revenge on {whom} for [{that}], and only ended up divided
  clause: |
    {who} bungled a plot against {whom}
    {whom} foiled {who:s} agents
  title: |
    A plot backfires
    {who} caught out
    A failed plot against {whom}
  harm: their botched plot against {whom}
  in return: |
    {who} tried to hit back with a plot, which only divided their own people
    {who} plotted a reply, bungled it, and fell out over whose fault that was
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
    {who} searched for hidden factions, and found none
    {who} searched the city for secret factions, and turned up nothing
    {who} followed a few leads on hidden enemies, and every one went cold
  clause: |
    {who} hunted for secret enemies without result
    {who} looked for hidden factions in vain
  title: Chasing shadows
spy.won:
  record: |
    Spies sent by {who} learned {whom:s} {figures}, and the {secrets} of a secret goal
    Spies sent by {who} learned the {secrets} of a secret goal of {whom}
    Spies sent by {who} learned {whom:s} {figures}
  story: |
    {who} got a spy inside {whom}, and learned of a secret design on {about:mid}
    {who} planted a spy on {whom}, and heard of hidden plans for {about:mid}

    {who} got a spy inside {whom}, and learned part of what they are secretly planning{secrets:if}
    {who} planted a spy on {whom}, and overheard a piece of a hidden plan{secrets:if}

    {who} sent spies to {whom}, and took the true measure of their {figures:lower}
    {who} got a look at {whom:s} books, and learned the real extent of their {figures:lower}
    {who} bribed one of {whom:s} clerks, and got the truth about their {figures:lower}
    {who:s} spies came back from {whom} with hard figures for their {figures:lower}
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
    {who} tried to pry into {whom:s} affairs, and found every door shut
    {who:s} spies never got near {whom:s} secrets
    {who} put a watch on {whom}, and saw nothing worth reporting
  clause: |
    {who:s} spies got nothing out of {whom}
    {who} pried at {whom} in vain
alliance.won:
  record: "{who} and {whom} became allies, as equals"
  story: |
    {who} and {whom} joined forces, as equals
    {who} offered {whom} an even partnership, and the alliance was sealed
  title: |
    An alliance is sealed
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
  harm: |
    the battle in {place}
    the battle
battle.won:
  record: |
    {who} attacked {whom} in {place}, and won
    {who} attacked {whom}, and won
  story: |
    {who} marched on {whom} in {place}, and drove them from the streets
    {who} attacked {whom} openly in {place}, and carried the day
    {who} fell on {whom} in {place}, and held the ground at nightfall
    Fighting broke out in {place}: {who} began it, and {whom} lost it

    {who} took up arms against {whom}, and beat them
    {who} met {whom} in open battle, and won
battle.lost:
  record: |
    {who} attacked {whom} in {place}, and got driven back
    {who} attacked {whom}, and got driven back
  story: |
    {who} gave battle to {whom} in {place}, and got driven off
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
    {loser:s} good name suffered, and {place} now has a feud on its hands
    The defeat will stain {loser:s} name, and {place} will not soon forget the fighting

    {loser:s} good name suffered for it
    The defeat will stain {loser:s} name
stakes.old:
  story: |
    It was not the first fight in {place}, and the bad blood there runs deeper than ever
    {place} has seen such fighting before, and the bitterness is growing
    It was fresh fuel for the feud in {place}
    {loser} lost face, and the feuding in {place} got worse
    {loser:s} name suffered, and {place} is further than ever from peace
    Each such fight leaves {place} more divided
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
