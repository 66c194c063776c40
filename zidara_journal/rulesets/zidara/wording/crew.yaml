# The crew's moves, and the pressures on it. docs/internals.md gives the format.
interfere:
  recalled: |
    the damage to {whom:their} plans{fell:if}
    the meddling in {whom:their} affairs
  harm: "{who:s} meddling"
interfere.won:
  record: "{who} interfered with {whom}"
  story: |
    {who} slipped past {whom:s} guard
    {who} found a soft spot in {whom:s} affairs, and leaned on it
    {who} got in among {whom:s} people and made mischief
    {who} meddled in {whom:s} affairs, and got away with it
    {who} worked against {whom} from the inside
    {who} caused {whom} real trouble behind the scenes
  title: |
    Trouble for {whom}
    A thorn in {whom:s} side
interfere.won.stopped:
  record: "{who} interfered with {whom}, whose move failed"
  story: |
    {who} threw everything into stopping {whom}, and set back {aim:the plan}{fell:if}{both:if}
    {who} worked hard against {whom}, and undid part of {aim:the plan}{fell:if}{both:if}

    {who} wrecked {whom:s} next move, and set back {aim:the plan}{fell:if}
    {who} dealt a setback to {aim:whom's plan}{fell:if}
    {who} sabotaged {aim:whom's plan}, and set it back a step{fell:if}
    {who} found a way to set back {aim:whom's plan}{fell:if}

    {who} stopped {whom} in {whom:their} tracks
    {who} saw to it that {whom:s} next move came to nothing
  title: |
    {whom} thwarted
    A spoke in {whom:s} wheel
    A setback for {whom}
  twice: |
    {who} went on to set back {aim:the plan} as well{fell:if}
    {who} followed that by wrecking some of the work on {aim:the plan}{fell:if}
interfere.won.slowed:
  story: |
    {who} undid part of {aim:whom's plan}{fell:if}
    {who} set {whom} back a step in {aim:the bid}{fell:if}
  twice: |
    {who} went on to set back {aim:the plan} as well{fell:if}
    {who} followed that by wrecking some of the work on {aim:the plan}{fell:if}
set back:
  record: |
    {aim:quoted} fell to {die}{fell:if}
    {aim:quoted} stays at {die}
interfere.lost:
  recalled: the attempt to hinder {whom:them}
  record: "{who} interfered with {whom} and lost"
  story: |
    {who} put everything into stopping {aim:whom's plan}, and it changed nothing{both:if}
    {who} worked hard against {aim:whom's plan}, in vain{both:if}

    {who} set out to spoil {aim:whom's plan}, and never got near it
    {who} did their best to stop {whom} from {aim:doing}, and it was not enough
    {who} tried to derail {aim:whom's plan}, and got brushed aside
    {who} looked for a weak point in {aim:whom's plan}, and found none

    {who} tried to get in {whom:s} way, and failed
    {who} looked for a way to trip {whom} up, and never found one
  again: |
    {who} had another go at hindering {whom}, and did no better than [{ago}]
    {who} tried [once more] to get in {whom:s} way, with the same result
  title: |
    A try against {whom}
    Brushed aside by {whom}
  twice: |
    A second attempt went no better
    Another try failed the same way
  retry: |
    A second attempt on {whom} came to nothing
    {who} pushed their luck with another try, which failed
took:
  always: "yes"
took.unseen:
  always: ""
took.wealth:
  story: |
    It cost {whom} a good deal of money
    {whom} ended up badly out of pocket for it
    It made a hole in {whom:s} funds
    It left {whom:s} strongbox a lot lighter
    {whom:s} purse suffered for it
    {whom} will be the poorer for it
took.thing:
  story: |
    {crew} walked off with {whom:s} {tag:asset}
    {crew} made {whom:s} {tag:asset} their own

    {crew} walked off with {tag:thing}
    {crew} carried {tag:thing} home
took.tag:
  story: |
    It cost {whom} their {tag:asset}
    {whom} will have to manage without their {tag:asset}

    It cost {whom} their name for {tag:being}
    {whom} can no longer boast of {tag:being}

    It cost {whom} {tag:the}
    {whom} will have to manage without {tag:the}

    It cost {whom} one of their strengths: {tag:quoted}
    There is one thing that {whom} can no longer count on: {tag:quoted}
strike:
  recalled: the raid
  harm: "{who:s} raid"
strike.won:
  record: |
    {who} struck {people:s} people and won
    {who} struck {whom} and won
  story: |
    {who} went after {people:s} people, and {whom} {loss:term}
    {who} caught some of {people:s} people alone, and {whom} {loss:term}

    {who} went at {whom} with everything they had, and {whom} {loss:term}{both:if}
    {who} staked a lot on a raid against {whom}, who {loss:term}{both:if}

    {who} made a head-on attack on {whom}, who {loss:term}
    {who} took the fight to {whom}, who {loss:term}
    {who} raided {whom}, who {loss:term}
    {who} struck hard at {whom}, who {loss:term}
    {who} launched an attack on {whom}, who {loss:term}
    {who} caught {whom} off guard, and {whom} {loss:term}
  title revenge: |
    A blow against {whom}
    {whom} repaid
  title: |
    A blow against {whom}
    The raid on {whom}
    {whom} stopped
strike.lost:
  record: |
    {who} struck {people:s} people and lost, and will be paid back for it
    {who} struck {whom} and lost, and will be paid back for it
  story: |
    {who} went after {people:s} people, and got the worst of it
    {who} picked on some of {people:s} people, and came off second best

    {who} raided {whom}, got driven back, and left no doubt about who had done it
    {who} picked a fight with {whom} and lost it, and will be made to regret it
    {who} struck at {whom}, failed, and can expect to be paid back for it
    {who} went in hard against {whom}, and had to run for it
    {who} attacked {whom}, and found {whom:them} ready and waiting
    {who} tried force on {whom}, and came off worse
  title: |
    A raid gone wrong
    Driven back by {whom}
    No match for {whom}
deal.won:
  record: "{who} made a deal with {whom}"
  title: |
    A deal with {whom}
    Terms with {face:person}
    Shaking hands with {whom}
deal.won.standing:
  story: |
    {who} sat down with {face:person} of {whom}, and the talk went well
    {who} called on {face:person} of {whom}, and said all the right things
    {who} spent a long evening winning over {face:person} of {whom}
    {who} got a hearing from {face:person} of {whom}, and made the most of it

    {who} sat down with {whom}, and the two sides parted on better terms
    {who} went to talk with {whom}, and found a willing ear
deal.won.favour:
  record: "{who} made a deal with {whom}. A favour is owed each way"
  story: |
    {who} shook hands with {face:person} on a bargain: a favour from {whom}, and one in return
    {who} got the promise of a good turn from {face:person} of {whom}, who will expect one back

    {who} struck a bargain with {whom}: one good turn for another
    {who} agreed to trade favours with {whom}
deal.won.tag:
  record: |
    {who} made a deal with {whom} for {tag:quoted}. It cost a step of Wealth
    {who} made a deal with {whom}. It cost a step of Wealth
  story: |
    {who} talked {whom} into parting with {tag:the}, at a price
    {who} haggled with {whom}, and paid handsomely for {tag:the}

    {who} talked {whom} into parting with an advantage, at a price: {tag:quoted}
    {who} haggled with {whom}, and paid handsomely for one of {whom:their} strengths: {tag:quoted}

    {who} bought something from {whom}, and paid well for it
    {who} came to terms with {whom}, and left with a lighter purse
deal.lost:
  record: "{who} failed to make a deal with {whom}"
  story: |
    {who} went to {face:person} of {whom} for a deal, and only drove the price up
    {who} asked {whom} for terms, but {face:person} said no, and will want more next time
    {who} tried to bargain with {whom}, and could not move {face:person}
    {who} misjudged {face:person} of {whom}, and the talks broke down
    {who} talked for hours with {face:person} of {whom}, and left with nothing
    {who} made {whom} an offer, and {face:person} turned it down flat

    {who} tried to deal with {whom}, and got shown the door
    {who} got nowhere in talks with {whom}, and the price has gone up
  title: |
    No deal with {whom}
    A closed door
work for it:
  record: |
    {who} took a job from {whom}, for {pay:term}: {job}
    {who} took a job from {whom}, for {pay:term}
  story: |
    {who} asked {whom} for work, and agreed {job:to}
    {who} hired on with {whom} {job:to}, in return for {pay:reward}

    {who} went to {whom} for work, and got it: {job:quoted}
    {who} hired on with {whom} for one job: {job:quoted}

    {who} took a job from {whom}, who promised {pay:reward}
    {who} agreed to a piece of work for {whom}, in return for {pay:reward}
    {who} went to {face:person} of {whom} for work, and came away with a job
    {who} signed on for a job with {face:person} of {whom}
  title: |
    Work from {whom}
    In {whom:s} pay
  twice: |
    {who} took a second job at the same time
    {who} agreed to another on top of it
pay.gold:
  term: gold all round
  reward: gold
pay.favour:
  term: a favour
  reward: a favour
pay.wealth:
  term: a step of Wealth
  reward: a handsome sum
both slots: {record: It took both slots}
reroll:
  record: "{member} spent Resolve"
reroll.won:
  story: |
    The first try had failed, but {member} would not leave it there
    It took a second try, and some of {member:s} nerve
    Only {member:s} stubbornness carried it
    It had looked hopeless until {member} dug in
reroll.lost:
  story: |
    {member} insisted on another try, which went no better
    Even {member:s} stubbornness was not enough
    {member} had one more go, in vain
    A last effort by {member} made no difference
tie:
  record: A step of Wealth took the tie
  story: |
    It hung in the balance until money tipped it
    In the end it came down to a purse in the right hand
win back:
  record: |
    {who} won back {about}
    {who} won back a contact
  story: |
    {who} took the time to win {about} back
    {who} went to see {about}, and did not leave until all was forgiven

    {who} won back the contact who had been bought
    {who} talked a wavering friend round
  after: |
    {who} went after {about}, who had been [bought {ago}], and won the friendship back
    {who} paid {about} a visit, and the friendship outlasted [the bribe]
  title: |
    {about} won back
    A friend won back
snap:
  record: |
    No one went to win back {about}, who now answers to {who}
    No one went to win back a contact of the crew’s, who now answers to {who}
  story: |
    No one went to see {about}, who now answers to {who}
    {about} waited for a word from {crew} that never came, and went over to {who}

    A contact whom no one had troubled to win back went over to {who}
    No one went to win back {crew:s} contact, who now answers to {who}
  after: |
    No one came to outbid [{who:s} offer], and {about} has now gone over for good
    {about}, [bought {ago}] and never won back, now belongs to {who}
  title: |
    The loss of {about}
    A thread snaps
ask:
  record: |
    {who} put a question to the informants: {question}
    {who} put a question to the informants
  story: |
    {who} set their informants a question: {question:quoted}
    {who:s} informants went out with a question: {question:quoted}

    {who} sent their informants out to listen
    {who} had a quiet word with their informants
pressure:
  record: "Faction pressure: {who}"
pressure.ignored:
  record: "Faction pressure: {who}. No slot went on it"
other pressure:
  record: "{label} pressure: {pressure}"
  apart: "{pressure}"
other pressure.world: {label: In the wider world}
other pressure.party: {label: "On {crew:s} mind"}
other pressure.personal: {label: A private trouble}
