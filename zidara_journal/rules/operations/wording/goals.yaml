# Goals, and what is about to happen. docs/architecture.md gives the format.
advance.won:
  record: "{who} advanced {aim:quoted}"
  story: |
    {who} spent heavily on {aim:their plan}, and it told
    {who} came a solid step nearer to {aim:doing}
    {face:person} put {who:s} money behind {aim:the plan}, and got results
    The work went well for {who}, and {aim:their plan} moved forward
    {who} pressed on with {aim:their bid}, to good effect
    {who} gave all their time to {aim:their plan}, and had something to show for it
  clause: |
    {who} came a step closer to {aim:doing}
    {who} made headway with {aim:their plan}
    {face:person} kept {who} on course {aim:to}
    {who} gained ground in {aim:their bid}
    {who} bought a little more progress with {aim:their campaign}
    {who} edged toward {aim:doing}
    {aim:who's effort} went smoothly
    {who} cleared another obstacle to {aim:doing}
  clause again: |
    {who} kept up [their good run] at {aim:doing}
    {who} followed [one good step] toward {aim:doing} with another
  at last: |
    After [{count} failures], {who} finally got {aim:their plan} moving again
    The money told at last for {who}, whose efforts {aim:to} had been stuck since [{then}]
    {who} broke [a run of {count} failures], and made real progress with {aim:their plan}
    It took {who} [{count} wasted tries], but {aim:their plan} has come unstuck
  title at last: |
    A breakthrough for {who}
    {who} under way again
  title: |
    Headway for {who}
    A step toward {aim:doing}
    {who} at work
advance.won.leap:
  story: |
    Everything went right for {who}, and {aim:their plan} leapt ahead
    {who} did more toward {aim:doing} in one {round} than anyone had thought possible
    {who} took a great stride with {aim:their plan}
    Doors opened for {who} on every side, and {aim:their bid} raced on
  title: |
    A great stride for {who}
    {who} in full cry
advance.won.past:
  story: ""
  at last: ""
  clause: ""
advance.lost:
  record: "{who} failed to advance {aim:quoted}"
  story: |
    {who} poured money into {aim:their plan}, and saw nothing for it
    For all that {who} spent, they came no nearer to {aim:doing}
    {aim:the effort} ate {who:s} money and gave nothing back
    {who} paid dearly to push {aim:their plan}, and it did not move
  clause: |
    {who} got nowhere with {aim:their plan}
    {who} spent good money trying {aim:to}, in vain
    {aim:who's plan} stalled
    {who} hit a snag while trying {aim:to}
    {face:person} could not get {who} any nearer to {aim:doing}
    {who} wasted a purse on {aim:their campaign}
  clause again: |
    {who} failed [again] to get any nearer to {aim:doing}
    {who} had [no better luck] with {aim:their plan}
    {who} stayed [stuck] on {aim:their bid}
    {aim:who's plan} [still] would not budge
  again: |
    {who} threw good money after [bad], and {aim:their plan} stayed where it was
    {who} tried again with {aim:their plan}, and did no better than [{ago}]
  streak: |
    For [the {nth} time running], {who} paid to push {aim:the plan} and got nothing for it
    {who} made [their {nth} fruitless try] at {aim:doing}, and the members are asking where the money goes
    It is not a good time to ask {face:person} about {aim:the plan}: that was [the {nth} failure in a row] for {who}
    {who} ran into the same wall for [the {nth} time], and {aim:their plan} is no further on
    {aim:who's plan} has gone nowhere since [{then}], though not for want of trying
    {aim:who's scheme} failed for [the {nth} time], to the open delight of their rivals
    Nothing will go right for {aim:who's bid}, which has been stuck since [{then}]
    People have started laying bets on whether {who} will ever {aim:do}, after [their {nth} failure in a row]
  title streak: |
    No luck for {who}
    {who} at a standstill
    {who:s} {nth} failure
  title: |
    A setback for {who}
    Good money wasted
    Slow going for {who}
progress: {record: "Its progress rose by {points}, to {gpp} of {needs}"}
cost: {record: "It cost {wp} WP"}
happens:
  record: "{who} achieved {aim:quoted}"
cause.won:
  record: "{who} took up a new goal: {aim:quoted}"
  story: |
    {who} found a new cause, and resolved {aim:to}
    {who} put it to the members, who agreed {aim:to}
    {face:person} persuaded {who} that the next thing was {aim:to}
    {who} let it be known that they meant {aim:to}
    {who} had always wanted {want:want}, and now they saw a way: they would {aim:do}
    After some argument, {who} settled on trying {aim:to}
    {who} began to talk of {aim:doing}
    {who} turned their minds to {aim:doing}

    {who} took up a new cause: {aim:quoted}
    {who} rallied to a fresh purpose: {aim:quoted}
    There is a new watchword among {who}: {aim:quoted}
    {who} pledged themselves to {aim:quoted}
  clause: |
    {who} took up {aim:a plan}
    {who} started on {aim:a campaign}
  title: |
    A plan {aim:to}
    A new cause for {who}
    What {who} wanted next
cause.lost:
  title: A cause wanted
  record: "{who} failed to agree on a new goal"
  story: |
    {who} argued over what to strive for, and settled nothing
    {who} met to choose a new purpose, and broke up without one
  clause: |
    {who} could not agree on what to do next
    {who} cast about for a cause
abandon.won:
  record: "{who} gave up {aim:quoted}"
  story: |
    {who} gave up on {aim:their plan}
    {who} cut their losses, and let {aim:their plan} drop
  title: |
    A cause given up
    Second thoughts for {who}
abandon.lost:
  record: "{who} failed to give up {aim:quoted}"
  story: |
    The leaders of {who} tried to drop {aim:their plan}, and the members would not have it
    {who} found that too many of their own still believed in {aim:their plan} to let it go
  title: No turning back for {who}

looming:
  story: |
    {who} will be back at {aim:their plan}
    More will be heard of {aim:who's campaign}
looming.far:
  story: |
    {aim:who's plan} has a long way still to go
    There is plenty still to do before {who} can {aim:do}
    {who} will need time and money yet {aim:to}
    The road to {aim:doing} still stretches ahead of {who}
    {who} will not have forgotten {aim:their plan}
    It remains to be seen whether {who} can {aim:do}
  title: |
    The long game
    Early days for {who}
looming.unknown:
  story: |
    No one outside {who} knows how near they are to {aim:doing}
    {who} will be spending again on {aim:their plan}, if they have the money
    Expect to hear more of {aim:who's plan}
    It would take a spy to say how soon {who} will {aim:do}
    {who} will go on with {aim:their plan}, at a pace that only they know
    The open question is how far {who} may have got with {aim:their plan}
looming.half:
  story: |
    {who} can count themselves halfway to {aim:doing}, or better
    The larger part of {aim:the plan} now lies behind {who}
    The ones to watch are {who}, with {aim:their plan} well under way
    At this rate {who} will {aim:do} in a few {round}s
looming.near:
  story: |
    One good {round} more, and {who} may {aim:do}
    {who} can now see the end of {aim:their bid}
    Very little now separates {who} from {aim:doing}
    Anyone who means to keep {who} from {aim:doing} had better be quick
    {aim:who's plan} is all but done
    Time is short for anyone who would rather not see {who} {aim:do}
  title: |
    On the brink of {aim:doing}
    {who} closing in
    The end in sight for {who}
looming.near.still:
  story: |
    {who} will {aim:do} as soon as money and luck come together
    Only the last stretch still keeps {who} from {aim:doing}
    {aim:who's plan} still wants one good push
    Everyone is still waiting to see {who} {aim:do}
    {who} will be back to finish what they began, and {aim:do}
    It would still take just one lucky {round} for {who} {aim:to}
  title: |
    Waiting on {who}
    Any day now
restless:
  story: |
    The quarrels in {who:s} ranks are near the point where people walk out
    Unless tempers cool, {who} may not stay in one piece
    Few would bet on {who} holding together much longer
    A split is brewing in {who:s} ranks
  title: Cracks in {who:s} ranks
restless.still:
  story: |
    {who} will have to settle their own quarrels sooner or later
    The bad blood in {who:s} ranks has not gone away
    It would still take little to split {who}
    Nothing has yet healed the rift within {who}
short:
  story: |
    As things stand, {who} will not be able to pay next {round:s} bills
    {who} will start the next {round} with less than they owe
