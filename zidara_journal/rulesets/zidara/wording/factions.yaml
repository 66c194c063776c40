# The factions' moves, and what is about to happen. docs/internals.md gives the format.
advance.won:
  record: "{who} advanced {aim:quoted} to {die}"
  story: |
    {who} made headway with {aim:their plan}
    {who} moved ahead with {aim:their plan}
  clause: |
    {who} came a step closer to {aim:doing}
    {who} made headway with {aim:their scheme}
    {who} gained ground in {aim:their bid}
    {who} pressed on with {aim:their plan}
    {who}, urged on by {face:person}, got nearer to {aim:doing}
    {who} cleared another obstacle to {aim:doing}
    {who} made good progress with {aim:their plan}
    {who} moved nearer to {aim:doing}
  clause again: |
    {who} came [closer still] to {aim:doing}
    {who} took [another] step toward {aim:doing}
  at last: |
    After [{count} failures], {who} finally made headway with {aim:their plan}
    {who} broke [a run of {count} failures], and made real progress with {aim:their plan}
  title at last: |
    A breakthrough for {who}
    {who} under way again
  title: |
    Headway for {who}
    A step toward {aim:doing}
    {who} at work
  clause at last: |
    After [{count} failures], {who} finally made headway with {aim:their plan}
    {who} broke [a run of {count} failures] in {aim:their bid}
  clause regained: |
    {who} made up [lost ground] in {aim:their bid}
    {who} repaired [the damage] to {aim:their plan}
    {who} recovered from [the setback] to {aim:their plan}
    {who} got {aim:their plan} [back on course]
  unhindered: |
    {who} pressed on regardless with {aim:their plan}
    {who} carried on, and made headway with {aim:their plan}
  regained: |
    {who} soon made up the lost ground on {aim:their plan}
    {who} repaired the damage to {aim:their plan} within days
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
    {who} hit a snag in {aim:their plan}
    {who} came no nearer to {aim:doing}
    {who} made no progress toward {aim:doing}
    {who} stumbled in {aim:their bid}
    {who} spent a fruitless {round} on {aim:their plan}
    {who} ran into trouble with {aim:their plan}
    {who} had nothing to show for a {round} spent on {aim:their plan}
  clause again: |
    {who} failed [again] to get any nearer to {aim:doing}
    {who} had [no better luck] with {aim:their plan}
    {who} stayed [stuck] in {aim:their bid}
    {who} [still] could not find a way {aim:to}
  streak: |
    For [the {nth} time running], {who} failed to get anywhere with {aim:their plan}
    {aim:who's plan} is [still] stuck, though not for want of trying
  title streak: |
    No luck for {who}
    {who} at a standstill
    {who:s} {nth} failure
  title: |
    A setback for {who}
    Slow going for {who}
  clause streak: |
    For [the {nth} time running], {who} got nowhere with {aim:their plan}
    {who} made [their {nth} fruitless try in a row] at {aim:doing}
    {who} ran into the same wall, for [the {nth} time running], in {aim:their bid}
    For [the {nth} time in a row], {who} got nowhere with {aim:their plan}
  unhindered: |
    As it turned out, {who} got no further with {aim:their plan} anyway
    Not that {who} made any progress with {aim:their plan}
  regained: |
    {who} tried to repair the damage, and failed
    {who} could not make up the lost ground

attack:
  recalled: the earlier attack
  harm: "{who:s} attack"
attack.won:
  record: "{who} attacked {whom} and won"
  recalled: "{whom:their} recent defeat"
  story: |
    The fighting went {who:s} way, and {whom} {loss:term}{war:if}
    {who} carried the war to {whom}, who {loss:term}{war:if}
    {who} led a sortie against {whom}, who {loss:term}{war:if}
    {who} broke through in the war with {whom}, who {loss:term}{war:if}

    Bent on {motive:doing}, {who} turned to force, and {whom} {loss:term}
    Determined {motive:to}, {who} tried force, and {whom} {loss:term}

    {who} fell on {whom}, who {loss:term}
    {who} picked a fight with {whom}, who {loss:term}
    On {face:person's} word, {who} went after {whom}, who {loss:term}
    {who} came down hard on {whom}, who {loss:term}
    {who} moved in force against {whom}, who {loss:term}
    {who} took {their_face:person} of {whom} by surprise, and {whom} {loss:term}
    {who} attacked {whom}, who {loss:term}
    {who} came to blows with {whom}, who {loss:term}
  again: |
    {who} hit {whom} [again], and this time {whom} {loss:term}
    Not content with [their last victory], {who} went back for {whom}, who {loss:term}
    {who} renewed [their attack] on {whom}, who {loss:term}
    [Once more] {who} set upon {whom}, who {loss:term}
  at last: |
    After [{count} defeats], {who} finally got the better of {whom}, who {loss:term}
    {who} broke {whom:s} defences at [the {nth} attempt], and {whom} {loss:term}
  revenge: |
    To pay back [{that}], {who} fell on {whom}, who {loss:term}
    {who} had owed {whom} a blow since [{then}]. Now it landed, and {whom} {loss:term}
    {who} had fallen foul of {whom} [{ago}], and now hit back: {whom} {loss:term}
    {who} took [revenge] on {whom}, who {loss:term}
  clause: |
    {who} won a fight with {whom}
    {who} bloodied {whom}
  title revenge: |
    {who:s} revenge
    A score settled with {whom}
  title: |
    {who:+strikes}
    A bad night for {whom}
    {who} on the attack
    {who} against {whom}
  in return: |
    {who} hit straight back, and {whom} {loss:term}
    {who} answered in kind, and {whom} {loss:term}
  twice: |
    {who} came straight back for more, and {whom} {loss:term}
    A second attack followed, and {whom} {loss:term}
  retry: |
    A second attack broke through, and {whom} {loss:term}
    {who} tried again and did better: {whom} {loss:term}
attack.lost:
  record: "{who} attacked {whom} and got beaten off"
  story: |
    {who} went for {whom}, who held firm
    {whom} beat off an attack by {who}
    {face:person} sent {who} against {whom}, and had cause to regret it
    {who} tested {whom:s} defences, which proved sound
    {who} struck at {whom} and came away with nothing but bruises
    {who} attacked {whom}, but {their_face:person} was ready for them
  again: |
    {who} went for {whom} [again], and got thrown back again
    {who} had [another try] at {whom}, with no more luck
    {whom} saw off {who} [once again]
    {who} attacked {whom} [once more], and lost as before
  streak: |
    {who} went for {whom} [a {nth} time], and lost yet again
    {who} attacked {whom}, and lost for [the {nth} time in a row]
  revenge: |
    {who} attacked {whom} to avenge [{that}], and got driven back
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
  in return: |
    {who} tried to hit back, and failed
    {who:s} counterattack came to nothing
    Nor did {who} get anywhere in attacking
    {who:s} answer fell short
  twice: |
    A second attack went no better
    {who} tried once more, and lost that fight too
  retry: |
    A further attack was beaten off
    When {who} came back for more, {whom} held firm
loss.power:
  record: "{whom:s} Power fell to {fell_to}"
  term: |
    lost people and ground
    came out of it weaker
    lost some of their best hands
    had to give ground
    ended the day short of fighters
    took heavy losses
loss.power.d2:
  term: |
    came out of it with hardly anyone left to fight
    ended up barely able to defend themselves
    came close to being wiped out
    ended the fight badly weakened
loss.wealth:
  record: "{whom:s} Wealth fell to {fell_to}"
  term: |
    paid for it in hard coin
    came out of it poorer
    lost a good deal of money
    had to dig deep to cover the damage
    saw their takings carried off
    ended up badly out of pocket
loss.wealth.d2:
  term: |
    came out of it all but penniless
    lost nearly the last of their money
loss.tag:
  record: "{whom} lost {tag:quoted}"
  term: |
    lost their {tag:asset}
    came out of it without their {tag:asset}
    had to give up their {tag:asset}
    could no longer count on their {tag:asset}
    will have to do without their {tag:asset}
    paid for it with their {tag:asset}

    lost their name for {tag:being}
    could no longer boast of {tag:being}

    lost {tag:the}
    came out of it without {tag:the}

    lost one of their strengths: {tag:quoted}
    had one strength fewer: {tag:quoted}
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
    came off worse

scheme:
  record: "{who} schemed, and took up {aim:quoted} at {die}"
  story: |
    {who} hatched a plan {aim:to}
    {who} began laying plans {aim:to}
    {face:person} set {who} a new task: {aim:to}
    Word got out that {who} had a mind {aim:to}
    {who}, who had always wanted {want:want}, decided {aim:to}
    {who} set their sights on {aim:doing}
    {who} started asking what it would take {aim:to}
    {face:person} talked {who} into trying {aim:to}

    {who} settled on a new design: {aim:quoted}
    {who} hatched a fresh scheme: {aim:quoted}
    {who} began to work on something new: {aim:quoted}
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
    Next {who} will try {aim:to}
    {face:person} is already talking of {aim:doing}
    Now {who} will set about {aim:doing}
    {who:s} next aim is {aim:to}
    {face:person} has already named the next task: {aim:to}
    {who} went straight on to {aim:a plan}
    Having done that, {who} turned to {aim:doing}
    {who} will now see whether they can {aim:do}
    The next job for {who} is {aim:to}
    {who} went straight on to {aim:a scheme}
    {who} will turn next to {aim:doing}
    After this, {who} will work {aim:to}

    {who} already had a next aim: {aim:quoted}
    {who} moved straight on to something new: {aim:quoted}
    There is more to come from {who}: {aim:quoted}
    {who} named what comes next: {aim:quoted}
happens:
  record: "{who:s} agenda {aim:quoted} happened"
  despite: |
    {who} {aim:did}, though {crew} had [held them up for a while]
    For all [the trouble that {crew} gave them], {who} {aim:did}

    In spite of [all that {crew} had done], {who} reached their goal: {aim:quoted}
    [{crew:s} meddling] had only put off the day, and {who} saw it through: {aim:quoted}
  unhindered: |
    {who} {aim:did} all the same
    {who} went ahead and {aim:did}

    It did not stop {who} from reaching their goal: {aim:quoted}
    {who} got there regardless: {aim:quoted}
grew.power:
  record: "{who:s} Power rose to {die}"
  story: |
    {who} came out of it stronger
    The success brought in new followers
    {who} will carry more weight for it
    Fewer people will care to cross {who} now
grew.wealth:
  record: "{who:s} Wealth rose to {die}"
  story: |
    {who} came out of it richer
    {who} made good money from it
    There was a profit in it, too
    It paid handsomely
grew.tag:
  record: "{who} gained {tag:quoted}"
  story: |
    It did wonders for {who:s} {tag:asset}
    {who} will be known for their {tag:asset} after this

    {who} came out of it with {tag:thing} to their name
    It won {who} something to trade on: {tag:thing}
recover.power:
  record: "{who:s} Power recovered to {die}"
  story: |
    {who} lay low, and got some strength back
    {who} saw to their wounds and their gear
    {who} stayed out of trouble long enough to recover
    {who} rested, and mended what was broken
  clause: |
    {who} found new hands
    {who} licked their wounds
  title: "{who} on the mend"
  clause healing: |
    {who} regrouped after [{harm}]
    {who} licked their wounds from [{harm}]
recover.wealth:
  record: "{who:s} Wealth recovered to {die}"
  story: |
    {who} scraped and saved until the strongbox rattled again
    {who} refilled their purse by calling in old debts
    {who} took dull work for good pay
    {who} put their purse back in order
    {who} went without for a while, and put some money by
    {who} spent some time earning, and made good some of their losses
  clause: |
    {who} refilled their coffers
    {who} made good some of their losses
  title: "{who} back in funds"
  clause healing: |
    {who} made back some of what [{harm}] had cost them
    {who} began to refill their coffers after [{harm}]
buy:
  record: "{who} bought {tag:quoted} from {whom}, for a step of Wealth"
  story: |
    {who} bought {tag:the} from {whom}, and it was not cheap
    {who} paid {whom} well for {tag:the}

    {who} paid {whom} dearly for an advantage: {tag:quoted}
    {who} paid {whom} a stiff price for a new strength: {tag:quoted}
  again: |
    {who} went [back] to {whom} with a full purse, and bought {tag:the}
    {who} did [more business] with {whom}, and came away with {tag:the}

    {who} went [back] to {whom}, and bought another advantage: {tag:quoted}
    {who} did [more business] with {whom}, and gained a new strength: {tag:quoted}
  clause: |
    {who} bought {tag:thing} off {whom}
    {whom} sold {tag:thing} to {who}
  title: |
    A price for {tag:the}
    Business with {whom}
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
    {holder:s} {edge:asset} made the difference
    {holder:s} {edge:asset} played a large part
    {holder:s} {edge:asset} tipped the balance
    Much of the credit goes to {holder:s} {edge:asset}
    {edge:the} made the difference
    {edge:the} played a large part
    {edge:the} tipped the balance
    Much of the credit goes to {edge:the}
    {edge:being} made the difference
    {edge:being} served {holder} well
    {edge:being} tipped the balance
    {edge:being} paid off
resisted:
  record: "{tags} stood in the way"
resisted.told:
  story: |
    There was no getting past {holder:s} {edge:asset}
    {holder:s} {edge:asset} proved too much
    There was no getting past {edge:the}
    {edge:the} proved too much
    {edge:being} saved {holder}
    {holder} got through it by {edge:being}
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
