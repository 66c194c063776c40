# Standing, war, and what scenes can do. docs/internals.md gives the format.
standing:
  always: "yes"
  record: "Standing with {side} is now {standing}"
standing.fell:
  story: |
    {side} cooled toward {crew}, as far as {standing}
    {crew} lost goodwill with {side}, and now stand at {standing}
  title: A chill with {side}
standing.fell.Enemy:
  story: |
    {crew} can now count {side} as an enemy
    There is open enmity now between {side} and {crew}
    {side} turned against {crew}
    {crew} made an enemy of {side}
  title: An enemy in {side}
standing.fell.Wary:
  story: |
    {side} began to keep a wary eye on {crew}
    {side} grew wary of {crew}
standing.fell.Neutral:
  story: |
    {side} cooled toward {crew}, from friendly to neutral
    {crew} lost the friendship of {side}, who are neutral now
standing.fell.Friendly:
  story: |
    {side} will stay friendly, but no longer as an ally
    {side} stepped back from being {crew:s} ally, though not from being a friend
standing.rose:
  story: |
    {side} warmed toward {crew}, as far as {standing}
    {crew} won goodwill with {side}, and now stand at {standing}
  title: A thaw with {side}
standing.rose.Wary:
  story: |
    {side} stopped treating {crew} as an enemy, but will stay wary
    {side} called off the feud with {crew}, but will still be wary
standing.rose.Neutral:
  story: |
    {side} dropped their suspicion of {crew}, and are neutral now
    {crew} got back on neutral terms with {side}
standing.rose.Friendly:
  story: |
    {crew} can now call {side} friendly
    {side} became friendly to {crew}
    {crew} got on friendly terms with {side}
    {crew} can expect a friendly welcome from {side} now
  title: Friends among {side}
standing.rose.Ally:
  story: |
    {side} will stand by {crew} as an ally
    {crew} gained an ally in {side}
  title: An ally in {side}
betrayal:
  record: To {who} it was a betrayal
  story: |
    {who} accused {crew} of betrayal, and will not hear a word in {crew:their} defence
    {who} felt betrayed by {crew}, and will not forgive it
  title: |
    {who} betrayed
    Treachery
gave:
  always: "yes"
  record: "{tag:quoted} passed from {who} to {whom}"
  story: |
    {tag:the} passed from {who} to {whom}
    {tag:the} went from {who:s} hands to {whom:s}

    {tag:thing} passed from {who} to {whom}
    {whom} ended up with {tag:thing}, which had been {who:s}
  title: New hands on {tag:thing}
job.offered:
  record: "{who} offered {crew} a job: {job}"
  story: |
    {who} offered {crew} good pay {job:to}
    {who} wanted someone {job:to}, and asked {crew}

    {who} had a job for {crew}: {job:quoted}
    There was work on offer from {who}: {job:quoted}
  title: A job from {who}
job.done:
  record: |
    {crew} finished a job for {who}, {job:quoted}, and earned {pay:term}
    {crew} finished a job for {who}, and earned {pay:term}
  story: |
    {crew} had been hired {job:to}, and earned {pay:reward} from {who}
    {who} had wanted someone {job:to}, and {crew} had not let them down

    {crew} finished a job for {who}, and earned {pay:reward}
    The job for {who} was done, and brought {crew} {pay:reward}
  title: A job done for {who}
job.failed:
  record: |
    {crew} failed a job for {who}, {job:quoted}
    {crew} failed a job for {who}
  story: |
    {crew} had to tell {who} that the job was beyond {crew:them}
    The job for {who} ended in failure
  title: Letting {who} down
exposed:
  always: "yes"
exposed.hunter:
  record: The hunter is no secret any more
  story: |
    So that was [what {side} had been up to]: they had set a hunter on {crew:s} trail
    [{side:s} quiet move] turned out to be a hunter, hired to find {crew}

    Now {crew} knew that a hunter had been set on their trail
    The hunter who had been following {crew} was in plain sight at last
  title: The hunter shows
exposed.trap:
  record: The trap is no secret any more
  story: |
    It was a trap, and {side} had [laid it in advance]
    So that was [what {side} had been preparing]: a trap

    It had been a trap from the start
    The job had been bait all along
  title: |
    The trap
    Bait
big:
  record: It was something big, and earns {crew} a growth pick
  story: |
    It was the biggest thing that {crew} had pulled off in a long while
    {crew} had never done anything quite so big
  title: The big one
war.declared:
  record: "{who} and {whom} went to war"
  world: It came to open war between {who} and {whom}
  story: |
    It is war: {who} against {whom}, until one side wins or breaks
    {who} and {whom} stopped pretending, and went to war
    Open war broke out between {who} and {whom}
    {who} declared war on {whom}
  title: |
    War between {who} and {whom}
    {who} at war
war.won:
  record: The day went to {who} in the war against {whom}
  story: |
    In the war with {whom}, the day went to {who}
    {who} won a battle in the war, and {whom} fell back
  title: A victory for {who}
war.peace:
  record: "{who} and {whom} made peace"
  world: Peace was made between {who} and {whom}
  story: |
    The war is over: {who} and {whom} made peace
    {who} and {whom} laid down arms, and the war ended with no winner
  title: |
    Peace
    Peace between {who} and {whom}
war.ended:
  always: "yes"
  record: "{who} won the war against {whom}"
  story: |
    With that, {who} had won the war
    So {who} won the war against {whom}
war cost:
  record: "The cost of the war: {cost}"
  world: "The cost of the war: {cost}"
  label: The cost of the war
  apart: "{cost}"
  title: |
    The cost of war
    What the war took

set.gained.Members: {record: "{name} joined {side}"}
set.lost.Members: {record: "{name} is gone from {side}"}
set.gained.Tags: {record: "{side} {text}"}
set.lost.Tags: {record: "{side} {text}"}
set.gained.Party resources: {record: "{side} {text}"}
set.lost.Party resources: {record: "{side} {text}"}
set.gained.Reputations: {record: "{side} earned a Reputation: {name:quoted}"}
set.lost.Reputations: {record: "{side} lost a Reputation: {name:quoted}"}
set.gained.Relies on: {record: "{side} came to rely on {name}"}
set.lost.Relies on: {record: "{side} could no longer rely on {name}"}
shift.fell.Power:
  story: |
    {side} lost some of their strength
    {side} took losses
shift.rose.Power:
  story: |
    {side} grew stronger
    {side} gained in strength
shift.fell.Wealth:
  story: |
    {side} lost money
    {side} had a heavy bill to pay
shift.rose.Wealth:
  story: |
    {side} came into money
    {side} grew richer
shift.gained.Tags:
  story: |
    {side} became known for their {name:asset}
    {side} could now count on their {name:asset}

    {side} got hold of {name:the}
    {name:the} came into {side:s} hands

    {side} gained {name:thing}
    {side} could now count on {name:thing}
shift.lost.Tags:
  story: |
    {side} lost their {name:asset}
    {side} could no longer count on their {name:asset}

    {side} no longer had {name:thing}
    {side} had to let {name:thing} go
shift.gained.Party resources:
  story: |
    {side} came by {name:thing}
    {side} got hold of {name:thing}
shift.lost.Party resources:
  story: |
    {side} said goodbye to {name:thing}
    {side} would have to get along without {name:thing}
shift.gained.Reputations:
  story: |
    {side} got a name for themselves: {name:quoted}
    People began to say of {side}: {name:quoted}
shift.gained.Relies on:
  story: |
    {side} found a friend in {name}
    {name} became someone whom {side} could turn to
shift.lost.Relies on:
  always: "yes"
  story: |
    {side} could no longer turn to {name}
    {side} had lost {name}
  title: Without {name}
shift.gained.Members:
  always: "yes"
  story: |
    {name} joined {side}
    {name} is one of {side} now
  title: Enter {name}
shift.lost.Members:
  always: "yes"
  story: |
    {side} will have to go on without {name}
    There is an empty place among {side} where {name} used to be
    {name} is no longer with {side}
    {side} will miss {name}
  title: Farewell to {name}
