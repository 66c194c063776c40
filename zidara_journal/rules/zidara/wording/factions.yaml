# The factions' moves, and what is about to happen. docs/architecture.md gives the format.
advance.won:
  record: "{who} advanced {aim:quoted} to {die}"
  story: |
    {who} made headway with {aim:their plan}
    {who} got somewhere with {aim:their plan}
  clause: |
    {who} came a step closer to {aim:doing}
    {who} made headway with {aim:their scheme}
    {face:person} kept {who} on course {aim:to}
    {who} gained ground in {aim:their bid}
    {who} pressed on with {aim:their campaign}
    {who} edged toward {aim:doing}
    {aim:who's plan} went smoothly
    {who} cleared another obstacle to {aim:doing}
    {who} put in useful work on {aim:their plan}
    {face:person} had good news for {who} about {aim:the effort}
  clause again: |
    {who} kept up [their good run] at {aim:doing}
    {who} followed [one good step] toward {aim:doing} with another
  at last: |
    After [{count} failures], {who} finally got {aim:their plan} moving again
    Something gave at last for {who}, whose efforts {aim:to} had been stuck since [{then}]
    {who} broke [a run of {count} failures], and made real progress with {aim:their plan}
    It took {who} [{count} wasted tries], but {aim:their plan} has come unstuck
  title at last: |
    A breakthrough for {who}
    {who} under way again
  title: |
    Headway for {who}
    A step toward {aim:doing}
    {who} at work
advance.won.past:
  record: "{who} advanced {aim:quoted} past d12"
  story: ""
  clause: ""
advance.lost:
  record: "{who} failed to advance {aim:quoted}, still at {die}"
  story: |
    {who} pushed at {aim:their plan}, to no effect
    {who} laboured in vain at {aim:their plan}
  clause: |
    {who} got nowhere with {aim:their plan}
    {who} tried {aim:to} and had nothing to show for it
    {aim:who's plan} stalled
    {who} hit a snag while trying {aim:to}
    {face:person} could not get {who} any nearer to {aim:doing}
    {who} wasted the days on {aim:their scheme}
    {who} found it harder than expected {aim:to}
    {who} made no progress with {aim:their efforts}
  clause again: |
    {who} failed [again] to get any nearer to {aim:doing}
    {who} had [no better luck] with {aim:their plan}
    {who} stayed [stuck] on {aim:their bid}
    {aim:who's plan} [still] would not budge
  streak: |
    For [the {nth} time running], {who} failed to get anywhere with {aim:the plan}, and tempers are short
    {who} made [their {nth} fruitless try] at {aim:doing}, and people have begun to laugh
    It is not a good time to ask {face:person} about {aim:the plan}: that was [the {nth} failure in a row] for {who}
    {who} ran into the same wall for [the {nth} time], and {aim:their plan} is no further on
    {aim:who's plan} has gone nowhere since [{then}], though not for want of trying
    {aim:who's scheme} failed for [the {nth} time], to the open delight of their rivals
    Nothing will go right for {aim:who's bid}, which has been stuck since [{then}]
    People have started laying bets on whether {who} will ever {aim:do}, after [their {nth} failure in a row]

    {who} met [their {nth} straight failure] over {aim:quoted}, and took it badly
    {aim:quoted} defeated {who} for [the {nth} time in succession]
  title streak: |
    No luck for {who}
    {who} at a standstill
    {who:s} {nth} failure
  title: |
    A setback for {who}
    Slow going for {who}

attack:
  recalled: the attack on them
attack.won:
  record: "{who} attacked {whom} and won"
  recalled: the beating they had taken
  story: |
    The fighting went {who:s} way, and {whom} {loss:term}{war:if}
    {who} carried the war to {whom}, who {loss:term}{war:if}
    {who} led a sortie against {whom}, who {loss:term}{war:if}
    An assault by {who} broke through, and {whom} {loss:term}{war:if}

    {who} fell on {whom}, who {loss:term}
    {who} picked a fight with {whom} and won it: {whom} {loss:term}
    On {face:person's} word, {who} went after {whom}, who {loss:term}
    {who} caught {whom} off guard, and {whom} {loss:term}
    {who} moved against {whom} in force, and {whom} {loss:term}
    {their_face:person} never saw {who} coming, and {whom} {loss:term}
    {who} got the better of {whom}, who {loss:term}
    It came to blows between {who} and {whom}, and {whom} {loss:term}
  again: |
    {who} came back for more of {whom}, who {loss:term} on top of [their last defeat]
    Not content with [one victory], {who} hit {whom} again, and {whom} {loss:term}
    {who} gave {whom} no time to get over [the last attack], and {whom} {loss:term}
    [Once more] {who} set upon {whom}, who {loss:term}
  revenge: |
    {who} paid {whom} back for [{that}], and {whom} {loss:term}
    {who} had owed {whom} a blow since [{then}]. Now it landed, and {whom} {loss:term}
    [An old grudge] was settled when {who} turned on {whom}, who {loss:term}
    {who} had not forgotten [{that}], and took revenge on {whom}, who {loss:term}
  clause: |
    {who} won a fight with {whom}
    {who} bloodied {whom}
  title revenge: |
    {who:s} revenge
    A score settled with {whom}
  title: |
    {who} against {whom}
    A bad night for {whom}
    {who} on the attack
    {whom} laid low
attack.lost:
  record: "{who} attacked {whom} and got beaten off"
  story: |
    {who} went for {whom}, who held firm
    {whom} beat off an attack by {who}
    {face:person} sent {who} against {whom}, and had cause to regret it
    {who} tested {whom:s} defences, and found them sound
    {who} struck at {whom} and came away with nothing but bruises
    {their_face:person} was ready when {who} came, and {whom} lost nothing
  again: |
    {who} tried {whom} [again], with the same result: they were thrown back
    {whom} saw off {who} exactly as they did [{ago}]
  streak: |
    For [the {nth} time running], {whom} sent {who} home beaten
    {who} failed against {whom} for [the {nth} time], and seemed to learn nothing by it
  revenge: |
    {who} came looking for revenge for [{that}], and {whom} sent them away without it
    {who} tried to get even with {whom} for [{that}], and failed
  clause: |
    {whom} fought off {who}
    {who} lost a fight with {whom}
    {who} went for {whom} and got thrown back
    {whom} saw off a raid by {who}
    {who} found {whom} too hard a nut to crack
    an attack by {who} left no mark on {whom}
  clause again: |
    {whom} drove {who} back [again]
    {who} had [another] failed go at {whom}
  title: |
    {whom} unshaken
    {who} thrown back
    No way past {whom}
loss.power:
  record: "{whom:s} Power fell to {fell_to}"
  term: |
    lost people and ground
    came out of it weaker
    lost some of their best hands
    had to give ground
    ended the day short of fighters
    took losses that will be hard to make up
loss.wealth:
  record: "{whom:s} Wealth fell to {fell_to}"
  term: |
    paid for it in hard coin
    came out of it poorer
    lost a good deal of money
    had to dig deep to cover the damage
    saw their takings carried off
    ended up badly out of pocket
loss.tag:
  record: "{whom} lost {tag:quoted}"
  term: |
    lost {tag:thing}
    had to do without {tag:thing} from then on
    could no longer count on {tag:thing}
    saw the last of {tag:thing}
loss.falls:
  record: "{whom:s} Power fell past d2"
  term: |
    had nothing left to fight with
    went down and did not get up
loss.unseen:
  term: |
    reeled, but stayed standing
    had the worst of it
    took a beating
    got a bad fright

scheme:
  record: "{who} schemed, and took up {aim:quoted} at {die}"
  story: |
    Behind closed doors, {who} resolved {aim:to}
    {who} began laying plans {aim:to}
    {face:person} gave {who} a new purpose, which was {aim:to}
    Word got out that {who} had a mind {aim:to}
    {who} had always wanted {want:want}, and now they saw a way: they would {aim:do}
    Lamps burned late for {who}, and what came of it was a scheme {aim:to}
    {who} started asking what it would take {aim:to}
    {face:person} talked {who} into trying {aim:to}

    {who} settled on a new design: {aim:quoted}
    {who} hatched a fresh scheme: {aim:quoted}
    A new plan took shape among {who}: {aim:quoted}
    {who} put another iron in the fire: {aim:quoted}
  clause: |
    {who} took up {aim:a plan}
    {who} started on {aim:a scheme}
  title: |
    A plan {aim:to}
    New plans for {who}
    What {who} wanted next
agenda:
  record: "{who} took up {aim:quoted} at {die}"
  story: |
    Next they mean {aim:to}
    Already they are talking of {aim:doing}
    They did not rest long: now they want {aim:to}
    {face:person} has already told them what comes next, which is {aim:to}
    Their thoughts have already turned to {aim:doing}
    With that behind them, they intend {aim:to}

    Their next design is {aim:quoted}
    Already they have a new aim: {aim:quoted}
    After that comes {aim:quoted}
    They have moved on to {aim:quoted}
happens:
  record: "{who:s} agenda {aim:quoted} happened"
  despite: |
    {who} {aim:did}, though {crew} had [held them up for a while]
    For all [the trouble that {crew} gave them], {who} {aim:did}

    {who} brought off {aim:quoted}, in spite of [all that {crew} had done]
    [{crew:s} meddling] had only put off the day, and {who} saw {aim:quoted} through
grew.power:
  record: "{who:s} Power rose to {die}"
  story: |
    It has left {who} stronger
    Success brought {who} new followers
    {who} will carry more weight for it
    Fewer people will care to cross {who} now
grew.wealth:
  record: "{who:s} Wealth rose to {die}"
  story: |
    It has made {who} richer
    {who:s} coffers are the fuller for it
    There was money in it for {who}, too
    It paid {who} handsomely
grew.tag:
  record: "{who} gained {tag:quoted}"
  story: |
    {who} came out of it with {tag:thing} to their name
    It won {who} something to trade on: {tag:thing}
recover.power:
  record: "{who:s} Power recovered to {die}"
  story: |
    {who} lay up to heal, and got some strength back
    {who} saw to their hurts and their gear
    {who} stayed out of trouble long enough to recover
    {who} rested, mended what was broken, and came out stronger
  clause: |
    {who} found new hands and closed ranks
    {who} licked their wounds
  title: "{who} on the mend"
recover.wealth:
  record: "{who:s} Wealth recovered to {die}"
  story: |
    {who} scraped and saved until the strongbox rattled again
    {who} called in what they were owed
    {who} took dull work for good pay, and made up some losses
    {who} spent the days putting the purse back in order
  clause: |
    {who} refilled their coffers
    {who} made good some of their losses
  title: "{who} back in funds"
buy:
  record: "{who} bought {tag:quoted} from {whom}, for a step of Wealth"
  story: |
    {who} bought {tag:thing} from {whom}, and it was not cheap
    {whom} parted with {tag:thing} when {who} named a high enough price
    Money changed hands, and {tag:thing} went from {whom} to {who}
    {who} paid {whom} well for {tag:thing}
  clause: |
    {who} bought {tag:thing} off {whom}
    {whom} sold {tag:thing} to {who}
  title: |
    A price for {tag:thing}
    Sold to {who}
failed:
  record: |
    {who:s} move ({move}) failed
    {who:s} move failed
lapsed:
  record: |
    {who:s} move ({move}) was no longer possible, and lapsed
    {who:s} move was no longer possible, and lapsed

helped:
  record: "{tags} added to the roll"
helped.told:
  story: |
    They had {tags} to thank for that
    It helped to have {tags} on their side
    It was {tags} that gave them the edge
    Without {tags}, it might have been another story
resisted:
  record: "{tags} stood in the way"
resisted.told:
  story: |
    {whom} had {tags} in their favour, and it showed
    There was no getting round {tags}
    It was {tags} that saved {whom}
    No one had allowed for {tags}
spent:
  record: It cost a step of Wealth
hired:
  always: "yes"
  record: Paid for by {payer}
  story: |
    It was {payer:s} money behind it
    {payer} had paid for the whole thing
    The bill went to {payer}
    They did it on {payer:s} coin
overruled.take: {record: What the plan asked for could no longer be had}
overruled.grow: {record: The planned growth was no longer possible}
overruled.pick: {record: One of the planned picks was no longer possible}
overruled.stop: {record: "The move that the plan named wasn’t made, so another was stopped"}
overruled.reveal: {record: No secret came out with it}
nothing instead: {record: Nothing was taken instead}
pick earned: {record: The crew earned a growth pick}
