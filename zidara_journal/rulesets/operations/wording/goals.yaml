# Goals, and what is about to happen. docs/internals.md gives the format.
advance.won:
  record: "{who} advanced {aim:quoted}"
  story: |
    {who} put money into {aim:their plan}, and it was well spent
    {who} came a good deal nearer to {aim:doing}
    {who} followed {face:person's} lead, and made headway with {aim:their plan}
    {who} made real progress with {aim:their plan}
    {who} pressed on with {aim:their bid}, to good effect
    {who} spent the {round} on {aim:their plan}, and had something to show for it
  clause: |
    {who} came a step closer to {aim:doing}
    {who} made headway with {aim:their plan}
    {who}, urged on by {face:person}, got nearer to {aim:doing}
    {who} gained ground in {aim:their bid}
    {who} pressed on with {aim:their campaign}
    {who} cleared an obstacle to {aim:doing}
    {who} made good progress with {aim:their plan}
    {who} moved nearer to {aim:doing}
  clause again: |
    {who} came [closer still] to {aim:doing}
    {who} took [another] step toward {aim:doing}
  at last: |
    After [{count} failures], {who} finally made headway with {aim:their plan}
    {who} had been stuck on {aim:their plan} since [{then}], and now at last it moved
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
advance.won.leap:
  story: |
    {who} did more toward {aim:doing} in one {round} than anyone had thought possible
    {who} took a great stride with {aim:their plan}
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
    {who} spent heavily, and came no nearer to {aim:doing}
    {who} worked all {round} at {aim:their plan} without result
    {who} paid dearly to push {aim:their plan}, and it did not move
    {who} put a {round} and a good deal of money into {aim:their plan}, to no purpose
    {who} tried hard to move {aim:their plan} along, and only lost money
  clause: |
    {who} got nowhere with {aim:their plan}
    {who} hit a snag in {aim:their plan}
    {who} wasted money on {aim:their campaign}
    {who} made no progress toward {aim:doing}
    {who} ran into trouble with {aim:their plan}
    {who} had nothing to show for a {round} spent on {aim:their plan}
  clause again: |
    {who} failed [again] to get any nearer to {aim:doing}
    {who} had [no better luck] with {aim:their plan}
    {who} stayed [stuck] in {aim:their bid}
    {who} [still] could not find a way {aim:to}
  again: |
    {who} threw [good money after bad], and {aim:their plan} stayed where it was
    {who} tried again with {aim:their plan}, and did no better than [{ago}]
  streak: |
    For [the {nth} time running], {who} paid to push {aim:their plan} and got nothing for it
    {who} made [their {nth} fruitless try in a row] at {aim:doing}, and the members are asking where the money goes
    It is not a good time to ask {face:person} about {aim:the plan}: that was [the {nth} failure in a row] for {who}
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
progress.far:
  story: |
    Most of the work is still ahead
    They are not yet halfway
    There is a long way still to go
    More than half remains to be done
progress.half:
  story: |
    The job is at least half done now
    The worst of the work is behind them
progress.near:
  story: |
    One more good {round} could finish it
    A very good {round} would finish it
progress: {record: "Its progress rose by {points}, to {gpp} of {needs}"}
cost: {record: "It cost {wp} WP"}
happens:
  record: "{who} achieved {aim:quoted}"
  recalled: |
    {aim:doing}
    their last success
contested:
  story: |
    That puts them at odds with {rival}, who would rather {their_aim:do}
    It will not please {rival}, whose own aim is {their_aim:to}
    {rival} will take it badly, having set out {their_aim:to}
    It cuts across {their_aim:rival's plan}
looming.unbegun:
  story: |
    All of {aim:who's plan} is still to do
    {aim:who's plan} is still only talk
    All the work of {aim:doing} still lies ahead of {who}
    {who} will need time and money {aim:to}, and nothing is done yet
  lost: |
    {a}, so all of it is still to do
    {a}, and will have to start afresh
  title: |
    Early days for {who}
    Only talk so far
cause.won:
  record: "{who} took up a new goal: {aim:quoted}"
  story: |
    {who} found a new cause, and resolved {aim:to}
    {who} voted for a new goal: {aim:to}
    {face:person} persuaded {who} that the next thing was {aim:to}
    {who} let it be known that they meant {aim:to}
    {who}, who have always wanted {want:want}, decided {aim:to}
    {who} set their sights on {aim:doing}

    {who} took up a new cause: {aim:quoted}
    {who} rallied to a fresh purpose: {aim:quoted}
    There is a new watchword among {who}: {aim:quoted}
    {who} made a new pledge: {aim:quoted}
  clause: |
    {who} took up {aim:a plan}
    {who} started on {aim:a campaign}
  title: |
    A plan {aim:to}
    A new cause for {who}
    What {who} wanted next
  onward: |
    Fresh from [{that}], {who} set out {aim:to}
    {who} did not rest long after [{that}]: now they mean {aim:to}
    Having got what they wanted [{ago}], {who} turned to {aim:doing}
    After [{that}], {who} needed a new cause, and {face:person} found one: {aim:to}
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
    {who} talked of giving up {aim:their plan}, but too many of their own still believe in it
  title: No turning back for {who}

looming:
  story: |
    {who} will be back at {aim:their plan}
    More will be heard of {aim:who's campaign}
looming.far:
  story: |
    {aim:who's plan} has a long way still to go
    There is plenty still to do before {who} can {aim:do}
    {who} will need more time and money {aim:to}
    It remains to be seen whether {who} can {aim:do}
  title: |
    The long game
    Early days for {who}
  won: |
    {a}, though it is early days
    {a}, with most of the work still ahead
  lost: |
    {a}, and the end is a long way off
    {a}, with more than half still to do
looming.unknown:
  story: |
    Only {who} can say how near they are to {aim:doing}
    Expect to hear more of {aim:who's plan}
    {who} will be pushing on with {aim:their plan}
    No one outside knows how far {aim:who's plan} has got
  busy: |
    {a}, and {aim:their plan} had to wait
    {a}, leaving {aim:their plan} for another {round}
    {a}, so {aim:their plan} will have to wait
    {a}, but will soon be back at {aim:their plan}
looming.unknown.none:
  story: |
    {aim:who's plan} has yet to get off the ground
    So far {who} can show nothing for {aim:their plan}
  lost: |
    {a}, but will not be giving up yet
    {a}. So far it is only talk
    {a}, and will have to try again
    {a}, which leaves it where it began
    {a}, so the whole job is still ahead of them
    {a}, and will have to try another way
looming.unknown.one:
  won: |
    {a}, and will want to build on it
    {a}, so it is more than talk now
    {a}, which will bear watching
    {a}, which is a start
    {a}, and their rivals have begun to take notice
    {a}, though it is too soon to say what will come of it
  lost: |
    {a}, but will surely try again
    {a}, so it may be a while yet
    {a}, and will need better luck next {round}
    {a}, and a promising start has gone cold
    {a}, and will have to pay for another try
    {a}, though they will not drop it yet
looming.unknown.some:
  story: |
    {aim:who's plan} is well under way
    Keep an eye on {who}, who may be closer to {aim:doing} than they let on
  won: |
    {a}. It is starting to look serious
    {a}, and may be closer than they let on
    {a}, and it is no longer a small thing
    {a}, and it is now well under way
  lost: |
    {a}, but too much is done for them to stop now
    {a}, which buys their rivals some time
    {a}. They have made progress before, and will try again
    {a}, but it is too soon to write it off
    {a}, so it will take a little longer
    {a}, but will keep at it
looming.unknown.many:
  story: |
    After {gains} successes, {who} may not be far from {aim:doing}
    Any {round} now could be the one in which {who} {aim:does}
  won: |
    {a}. That makes {gains} successes in all, so the end may not be far off
    {a}. That is their {nth_gain} success, and the next could be the last that they need
    {a}, and it could be done any {round} now
    {a}. It may not be long now
  lost: |
    {a}, but after {gains} successes they may be close
    {a}, though the end may be near
    {a}, though there may be little left to do
    {a}, but it could still come off any {round} now
    {a}. With {gains} successes behind them, they will hardly give up
    {a}, so it must wait at least another {round}
  title: |
    Waiting on {who}
    {who} closing in
looming.half:
  story: |
    {who} can count themselves halfway to {aim:doing}, or better
    At least half of {aim:who's plan} is done, and the rest is waiting
    A few good {round}s would be enough for {who} {aim:to}
    {who} can look back on half the road to {aim:doing}, and ahead to the rest
  won: |
    {a}, and at least half of the work is done
    {a}. A few more {round}s like that will finish it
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
  won: |
    {a}. One more good {round} could finish it
    {a}, and the end is in sight
    {a}, and it is all but done
    {a}. It could happen next {round}
    {a}, and only the last stretch is left
    {a}. Anyone who wants it stopped had better be quick
  lost: |
    {a}, but one good {round} could still finish it
    {a}, with very little left to do
    {a}. The delay may not last
    {a}, just short of the finish
looming.near.still:
  story: |
    {who:+is} still one good {round} away from {aim:doing}
    {who:+is} not far from {aim:doing}
    {aim:who's plan} still wants one good push
    One lucky {round} could still be enough for {who} {aim:to}
  title: |
    Waiting on {who}
    Any day now
grudge:
  story: |
    {whom:+has} a score to settle with {who} now
    {who} can expect an answer from {whom}
    {who} will have given {whom} something to remember
    Few expect {whom} to forgive {who}
    {who} had better watch for {whom:s} reply
    The quarrel between {who} and {whom} is far from over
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
