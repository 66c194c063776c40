# Phrasings that every ruleset shares. All are in the past tense, or use “will”, so that a name
# may be of either number. docs/architecture.md gives the format.
scene:
  record: "{why:sentence}"
  story: "{why:sentence}"
  title: "{why:short}"
# The GM's words say “they”, and nothing has said who that is.
scene.about:
  story: |
    One piece of news concerned {who}. {why:sentence}
    There was some business involving {who}. {why:sentence}
    Word went round about {who}. {why:sentence}
    The talk turned to {who}. {why:sentence}
scene.correction:
  record: |
    A correction to {then}. {why:sentence}
    A correction to {then}
  story: |
    [The account of {then}] needs putting right. {why:sentence}
    There is a correction to make to [{then}]. {why:sentence}

    [The account of {then}] has been put right
    A mistake in [{then}] has been mended
world:
  record: "{world:sentence}"
  story: "{world:sentence}"
  title: "{world:short}"
# A value that the GM set, for the record. Its “shift” is for a recap.
set: {record: "{side}: {text}"}
set.rose: {record: "{side:s} {text}"}
set.fell: {record: "{side:s} {text}"}
set.went: {record: "{side:s} {text}"}
set.rose.Track: {record: "{side:s} work on {text}"}
set.fell.Track: {record: "{side:s} work on {text}"}
set.gained.Track: {record: "{side} took up {aim:quoted}, at {now}"}
set.lost.Track: {record: "{side} gave up {aim:quoted}"}
set.seen.Track: {record: "{side} had been working toward {aim:quoted}, now at {now}"}
shift:
  unless why: "yes"
shift.gained.Track:
  story: |
    {side} set out {aim:to}
    {side} made up their minds {aim:to}
    {side} resolved {aim:to}
    {side} meant from then on {aim:to}

    {side} took on something new: {aim:quoted}
    There was a new aim for {side}: {aim:quoted}
shift.lost.Track:
  story: |
    For {side}, that was the last of {aim:the plan}
    {side} had no more to do with {aim:the plan}
shift.rose.Track:
  story: |
    Events gave {side} a push toward {aim:doing}
    Luck helped {side} along with {aim:the plan}

    Events favoured {side}, and {aim:quoted} came nearer
    A stroke of luck brought {aim:quoted} nearer for {side}
shift.fell.Track:
  story: |
    Events set {side} back with {aim:the plan}
    Bad luck cost {side} ground with {aim:the plan}

join:
  record: "{who} joined the board"
  story: |
    There was a new name to reckon with: {who}, led by {face:person} and out {want:want}
    {face:person} brought {who} into the game, meaning {want:want}

    There was a new name to reckon with: {who}
    {who} entered the game
    People began to speak of {who}
    Room had to be made for {who}
  title: |
    Enter {who}
    Room for {who}
leave:
  record: "{who} left the board"
  story: |
    {who} withdrew from the game
    Nothing more would be heard of {who}
    {who} dropped out of sight
    {who} shut up shop
  title: |
    Exit {who}
    The last of {who}
appeared:
  record: "{side} stepped into the open"
  story: |
    {side} stepped into the open, with {face:person} at their head
    {side} came out of the shadows, and made no secret of wanting {want:want}

    {side} stepped into the open
    {side} came out of the shadows
    Everyone now knew the name of {side}
    There was no more hiding for {side}
  title: |
    Enter {side}
    Out of the shadows: {side}
unmasked:
  record: "{cover} turned out to be {side}"
  story: |
    The mask came off: behind the name of {cover} stood {side}
    There never had been any such thing as {cover}, only {side} in disguise
    {cover} turned out to be a front for {side}
    Under the colours of {cover}, all this time, it had been {side}
  title: |
    {cover} unmasked
    The truth about {cover}
secret:
  record: "{side:s} secret came out: {secret:sentence}"
  story: |
    Now everyone knew what {side} had been hiding. {secret:sentence}
    The truth about {side} got out. {secret:sentence}
    {side:s} secret was a secret no longer. {secret:sentence}
    What {side} had kept so quiet was soon common talk. {secret:sentence}
  title: |
    {side:s} secret
    What {side} hid
renamed:
  always: "yes"
  record: "{was} took a new name: {who}"
  story: |
    From then on, {was} went by another name: {who}
    {was} became {who}
  title: A new name for {was}
brought to light:
  always: "yes"
  record: "Something came to light about {who}: {shown}"
  story: |
    {who} could no longer keep {shown} quiet
    People learned something new about {who}: {shown}
    Word got round about {who} and {shown}
    {shown} came to light, and led back to {who}
  title: More to {who} than met the eye
new face:
  record: "The face of {who} is now {face}"
  story: |
    {face:person} took over from {old:person} as the voice of {who}
    Where {old:person} had spoken for {who}, {face:person} now did

    {who} had a new face: {face}
    Someone new now spoke for {who}: {face}
broken:
  record: |
    {whom} broke {who}
    {who} fell apart
  world: |
    {whom} broke {who}
    {who} fell apart
  story: |
    That was the end of {who}, broken for good by {whom}
    {whom} had broken {who}, and there would be no coming back
    So fell {who}, at the hands of {whom}
    {whom} left nothing of {who} to rebuild

    {who} fell apart, and there would be no putting them together again
    It was all over for {who}
    {who} broke up for good
    Nothing remained of {who} but the name
  title: |
    The fall of {who}
    The end of {who}

happens:
  world: |
    {who} {aim:did}
    {who} saw it through: {aim:quoted}
  story: |
    It is done: {who} {aim:did}
    {who} {aim:did}, just as they had said they would
    No one stopped {who}, and so they {aim:did}
    {who} had set out {aim:to}, and now they had done it
    The news was everywhere by morning: {who} {aim:did}
    The day came for {who}, who {aim:did}
    {who} made a last effort, and {aim:did}
    {who} got their way, and {aim:did}

    {who} saw {aim:quoted} through to the end
    {who} got what they had been working for: {aim:quoted}
    For {who}, the waiting ended, and {aim:quoted} came to pass
    {aim:quoted} was no longer only a plan: {who} had made it so
    {who} brought off {aim:quoted}
    Nothing now stood between {who} and {aim:quoted}, and it was done
  long: |
    After [{span}] of trying, {who} {aim:did}
    {who} had been at it since [{then}], and at long last they {aim:did}
    It took [{span}], but {who} {aim:did}
    The work that {who} had in hand as far back as [{then}] is over: they {aim:did}
    {who} {aim:did}, the reward for work that went back to [{then}]
    Patience paid off: [{span}] on, {who} {aim:did}

    After [{span}] of trying, {who} brought off {aim:quoted}
    {who} had been at {aim:quoted} since [{then}], and at long last it was done
  title: |
    {aim}

    How {who} {aim:did}
    {who:s} day
    {who} at last

# How a beat follows from an earlier one, where its own entry has no words for that.
sequel.revenge.won:
  story: |
    That settled {who:s} score for [{that}]
    It was repayment, with interest, for [{that}]
    No one had to ask why: {who} had not forgotten [{that}]
    It was how {who} answered [{that}]
sequel.revenge.lost:
  story: |
    {who} had meant it to answer [{that}], and that score is still open
    As revenge for [{that}], it left a good deal to be desired
sequel.revenge:
  story: |
    It was {who:s} answer to [{that}]
    No doubt {who} had [{that}] in mind
sequel.streak:
  story: |
    That made [the {nth} failure running]
    It was [the {nth} time in a row] that it had gone wrong
sequel.at last:
  story: |
    [{count} earlier tries] had come to nothing
    It came after [{count} tries] that had led nowhere
sequel.mended:
  story: |
    It went some way to make up for [{that}]
    No one was so rude as to mention [{that}]

# From one of the players' moves to the next.
turn.likewise:
  story: |
    Besides that, {a}
    In the same spell, {a}
    What is more, {a}
    Along the way, {a}
turn.worse:
  story: |
    Less happily, {a}
    Not everything went so well, for {a}
    It was not all good news: {a}
    But then {a}
turn.better:
  story: |
    More happily, {a}
    By way of comfort, {a}
    There was better news too: {a}
    At least {a}

# The lesser news, in one sentence.
rest 1:
  story: |
    Elsewhere, {a}
    Meanwhile {a}
    On a smaller scale, {a}
    In smaller news, {a}
    Away from all this, {a}
    For the record, {a}
rest 2:
  story: |
    Meanwhile {a}, and {b}
    Elsewhere, {a}, while {b}
    In the background, {a}, and {b}
    As for the rest, {a}; {b}
    Of the others, {a}, while {b}
    Further off, {a}, and {b}
quiet 0:
  story: |
    The days went by, and nothing stirred that anyone could see
    If anyone made a move this {round}, they made it quietly
    For once there was no news at all
    It was a {round} with nothing in it to tell
quiet 1:
  story: |
    Little happened, but {a}
    It was quiet enough that people remarked on it when {a}
    It was a slow {round}, in which {a}
    There was not much to tell, save that {a}
quiet 2:
  story: |
    It was a quiet time: {a}, and {b}
    Nothing came to a head, though {a}, and {b}
    The news was all of the small kind: {a}, and {b}
    No great matter was settled, but {a}, while {b}
    There was little to gossip about, except that {a}, and {b}
    Things went on much as before: {a}, and {b}
calm 0:
  story: |
    No one expects it to last
    What comes next is anyone’s guess
    Such calm seldom holds for long
    The next move is there for whoever wants it
quiet:
  title: |
    A quiet spell
    A lull
    Nothing stirring
    Slack water
    Time to breathe
    All quiet
    Biding time
    No news
