# The crew's moves, and the pressures on it. docs/architecture.md gives the format.
interfere:
  recalled: the meddling in their affairs
interfere.won:
  record: "{who} interfered with {whom}"
  story: |
    {who} got in among {whom:s} affairs
    {who} slipped past {whom:s} guard
    {who} found a soft spot in {whom}, and leaned on it
    {who} outwitted {whom}
  title: |
    Trouble for {whom}
    A thorn in {whom:s} side
interfere.won.stopped:
  record: "{who} interfered with {whom}, whose move failed"
  story: |
    {who} wrecked {whom:s} next move, and knocked {aim:their plan} back a step{fell:if}
    {who} got there ahead of {whom}, and left {aim:whom's plan} further off than before{fell:if}
    Thanks to {who}, {whom} achieved nothing, and ended up further from {aim:doing} than they began{fell:if}
    {who} threw everything into stopping {whom}, and it worked: {aim:whom's plan} lost ground{fell:if}{both:if}
    {whom} had reckoned without {who}, who spoiled their move and set back {aim:their plan}{fell:if}
    {who} put a spoke in {whom:s} wheel, and {aim:their scheme} rolled backward{fell:if}

    {who} stopped {whom} in their tracks
    {who} saw to it that {whom:s} next move came to nothing
  title: |
    {whom} thwarted
    A spoke in {whom:s} wheel
    Not this time
interfere.won.slowed:
  story: |
    {who} unpicked some of {whom:s} work on {aim:the plan}{fell:if}
    {who} set {whom} back a step in {aim:their bid}{fell:if}
set back:
  record: |
    {aim:quoted} fell to {die}{fell:if}
    {aim:quoted} stays at {die}
interfere.lost:
  record: "{who} interfered with {whom} and lost"
  story: |
    {who} tried to get in {whom:s} way, and got brushed aside
    {who} set out to spoil {aim:whom's plan}, and never got near it
    {who} put everything into stopping {whom}, and it changed nothing{both:if}
    {who} did their best to stop {whom} from {aim:doing}, and it was not enough
    {whom} proved too well prepared for {who}, whose meddling came to nothing
    {who} looked for a way to trip {whom} up, and never found one
  again: |
    {who} had another go at hindering {whom}, and did no better than [{ago}]
    [Once again] {whom} shrugged off everything that {who} could do
  title: |
    No stopping {whom}
    Brushed aside by {whom}
took:
  always: "yes"
took.unseen:
  always: ""
took.wealth:
  story: |
    A good deal of {whom:s} money went home with {crew}
    {crew} came away with a fat share of {whom:s} takings
    What {whom} lost in coin, {crew} pocketed
    {whom:s} strongbox was lighter afterward, and {crew:s} heavier
took.thing:
  story: |
    Better yet, {crew} walked off with {tag:thing}
    When the dust settled, {crew} had {tag:thing}
took.tag:
  story: |
    It cost {whom} {tag:thing}
    {whom} will have to manage without {tag:thing}
strike:
  recalled: the raid on them
strike.won:
  record: |
    {who} struck {people:s} people and won
    {who} struck {whom} and won
  story: |
    {who} hit {whom} head on, and {whom} {loss:term}
    {who} took the fight to {whom}, who {loss:term}
    {who} went at {whom} with everything they had, and {whom} {loss:term}{both:if}
    {who} went after {people:s} people, and {whom} {loss:term}
    {who} struck first and struck hard: {whom} {loss:term}
    {who} raided {whom}, who {loss:term}
  title revenge: |
    Getting even with {whom}
    {whom} repaid
  title: |
    A blow against {whom}
    The raid on {whom}
    {whom} brought up short
strike.lost:
  record: |
    {who} struck {people:s} people and lost, and will be paid back for it
    {who} struck {whom} and lost, and will be paid back for it
  story: |
    {who} struck at {whom}, and it went badly: the raid was beaten off, and everyone knows whose it was
    {who} picked a fight with {whom} and lost it, and that will not be let pass
    {who:s} raid on {whom} fell apart, and left no doubt about who was behind it
    {who} went in hard against {whom}, and had to run for it
  title: |
    A raid gone wrong
    Beaten off by {whom}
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
    {who} called on {face:person}, and said all the right things about {whom}
    {who} spent a long evening with {face:person}, and won some goodwill from {whom}
    {face:person} heard {who} out on behalf of {whom}, and liked what was said

    {who} sat down with {whom}, and the two sides parted on better terms
    {who} went to talk with {whom}, and found a willing ear
deal.won.favour:
  record: "{who} made a deal with {whom}. A favour is owed each way"
  story: |
    {who} and {face:person} shook hands on it: a favour from {whom}, and one in return
    {face:person} promised {who} a good turn from {whom}, and will expect one back

    {who} struck a bargain with {whom}: one good turn for another
    {who} and {whom} agreed to trade favours
deal.won.tag:
  record: |
    {who} made a deal with {whom} for {tag:quoted}. It cost a step of Wealth
    {who} made a deal with {whom}. It cost a step of Wealth
  story: |
    {who} talked {whom} out of {tag:thing}, at a price
    {who} haggled with {whom}, and paid handsomely for {tag:thing}

    {who} bought something from {whom}, and paid well for it
    {who} came to terms with {whom}, and left with a lighter purse
deal.lost:
  record: "{who} failed to make a deal with {whom}"
  story: |
    {who} went to {face:person} of {whom} for a deal, and left with nothing but a higher price
    {face:person} kept {who} waiting, and then said no: {whom} will cost more next time
    {who} could not move {face:person}, and {whom:s} terms have only hardened
    {who} misjudged {face:person}, and {whom} put their price up

    {who} tried to deal with {whom}, and got shown the door
    Talks between {who} and {whom} went nowhere, and the price has gone up
  title: |
    No deal with {whom}
    A closed door
work for it:
  record: |
    {who} took a job from {whom}, for {pay:term}: {job}
    {who} took a job from {whom}, for {pay:term}
  story: |
    {who} asked {whom} for work, and agreed {job:to}
    {face:person} of {whom} hired {who} {job:to}

    {who} went to {whom} for work, and got it: {job:quoted}
    {who} hired on with {whom} for one job: {job:quoted}

    {who} took a job from {whom}, to be paid with {pay:term}
    {whom} found {who} some work, and promised {pay:term}
    {face:person} signed {who} up for a job on behalf of {whom}
    {who} went cap in hand to {whom}, and came away with a job
    {who} agreed to do a piece of work for {whom}
    {who} asked {face:person} whether {whom} needed anything done, and it turned out that they did
  title: |
    Work from {whom}
    In {whom:s} pay
pay.gold: {term: gold all round}
pay.favour: {term: a favour}
pay.wealth: {term: a step of Wealth}
both slots: {record: It took both slots}
reroll:
  record: "{member} spent Resolve"
reroll.won:
  story: |
    The first try had failed, and it was {member} who would not leave it there
    It took a second try, and all of {member:s} nerve
    But for {member:s} stubbornness, it would have gone the other way
    The thing had looked lost until {member} dug in
reroll.lost:
  story: |
    {member} insisted on another try, which went no better
    Not even {member:s} stubbornness could turn it
    {member} would not give up, and might as well have
    {member} wore out a good deal of nerve for nothing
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
    {who} went to see {about}, and did not leave until they were friends again

    {who} won back the contact who had been bought
    {who} talked a wavering friend round
  after: |
    {who} went after {about}, who had been [bought {ago}], and won them back
    [The money that had turned {about:s} head] counted for less than a visit from {who}, and the friendship held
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
    {crew} let a friend slip away to {who}
  after: |
    No one had come for {about} since [{who} made their offer], and now it is too late: {about} has gone over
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
    {who:s} informants went out to ask {question:quoted}

    {who} sent their informants out to listen
    {who} had a quiet word with their informants
pressure:
  record: "Faction pressure: {who}"
pressure.ignored:
  record: "Faction pressure: {who}. It was ignored"
  story: |
    {who} had a free hand, with {crew} busy elsewhere
    {crew} let {who} be, for now
    Whatever {who} might be up to, {crew} did not look into it
    The matter of {who} had to wait
    No one had a day to spare for {who}
    {who} had been the talk of the town, but {crew} had other things to do
  again: |
    [Once again] {crew} left {who} alone, and that will not keep much longer
    {crew} had already [put off] dealing with {who}, and put it off again
other pressure:
  always: "yes"
  record: "{label} pressure: {pressure}"
  story: "{pressure:sentence}"
