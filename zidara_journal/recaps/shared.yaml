# Phrasings that every ruleset shares. All are in the past tense, or use “will”, so that a name
# may be of either number. docs/internals.md gives the format.
scene:
  record: "{why:sentence}"
  title: "{why:short}"
scene.correction:
  record: |
    A correction to {then}. {why:sentence}
    A correction to {then}
  label: A correction to {then}
world:
  record: "{world:sentence}"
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
    {side:s} aim in the war is {aim:to}{declared:if}
    {side} will fight {aim:to}{declared:if}
    For {side}, to win is {aim:to}{declared:if}
    {side} went into the war meaning {aim:to}{declared:if}

    {side} named their aim in the war: {aim:quoted}{declared:if}
    {side} will fight for one thing: {aim:quoted}{declared:if}
    For {side}, victory will mean one thing: {aim:quoted}{declared:if}
    {side} went to war with one aim: {aim:quoted}{declared:if}

    {side} set out {aim:to}
    {side} decided {aim:to}
    {side} resolved {aim:to}
    {side} meant from then on {aim:to}

    {side} took on something new: {aim:quoted}
    There was a new aim for {side}: {aim:quoted}
shift.lost.Track:
  unless why: ""
  story: |
    That was the end of {aim:side's plan}
    No more will be heard of {aim:side's plan}
shift.rose.Track:
  story: |
    {side} had a stroke of luck with {aim:their plan}
    {side} found {aim:their plan} suddenly easier
shift.fell.Track:
  story: |
    {side} suffered a setback in {aim:their plan}
    {side} saw some of the work on {aim:their plan} undone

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
  record: "{side} came to light"
  story: |
    {side} came to light, with {face:person} at the head
    There was a new name to reckon with: {side}, under {face:person}

    {side} came to light
    There was a new name to reckon with: {side}
  title: |
    Enter {side}
    Out of the shadows: {side}
unmasked:
  record: "{cover} turned out to be {side}"
  story: |
    The mask came off: behind the name of {cover} stood {side}
    There never had been any such thing as {cover}, only {side} in disguise
    {cover} turned out to be a front for {side}
    {cover} had been {side} all along
  title: |
    {cover} unmasked
    The truth about {cover}
secret:
  record: "{side:s} secret came out: {secret:sentence}"
  story: |
    {side} had a secret, and now it is out
    The truth about {side} got out
    {side:s} secret came out
    {side} could keep their secret no longer
  label: The secret
  apart: "{secret}"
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
    {who} could no longer keep one thing quiet: {shown}
    People learned something new about {who}: {shown}
    Word got round about {who}: {shown}
    Something came to light, and led back to {who}: {shown}
  title: More to {who} than met the eye
new face:
  record: "The face of {who} is now {face}"
  story: |
    {face:person} took over from {old:person} as the voice of {who}
    {face:person} took over from {old:person} as the face of {who}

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
    {who} fell to that blow from {whom}
    {whom} left nothing of {who} to rebuild

    {who} fell apart, and will not be put together again
    That was the end of {who}
    {who} broke up for good
    {who} collapsed
  title: |
    The fall of {who}
    The end of {who}

happens:
  world: |
    {who} {aim:did}
    {who} saw it through: {aim:quoted}
  story: |
    {who} {aim:did}, just as they had planned
    {who} got their way, and {aim:did}
    Under {face:person}, {who} {aim:did}
    No one stopped {who}, and so they {aim:did}
    {who} brought their plan off, and {aim:did}
    {face:person} had something to celebrate: {who} {aim:did}
    The day came when {who} {aim:did}
    {who} saw the thing through, and {aim:did}

    {who} {aim:did}, as they had meant to all along
    {who} duly {aim:did}
    {who} succeeded in {aim:doing}
    {who} managed {aim:to}
    {who} {aim:did}, and no one could prevent it
    {who} carried it through, and {aim:did}
    {who} had their day, and {aim:did}
    {who} reached their goal, and {aim:did}

    {who} reached their goal ({aim:quoted})
    {who} saw {aim:their plan} through
    {who} carried {aim:their plan} to its end
    {who} made good on {aim:their plan}
  long: |
    After [{span}], {who} at last {aim:did}
    {who} had been at it since [{then}], and at long last they {aim:did}
    It took [{span}], but {who} {aim:did}
    {who} {aim:did}, as they had meant to since [{then}]
    {who} {aim:did}, something that {face:person} had wanted since [{then}]
    A wait of [{span}] ended when {who} {aim:did}

    After [{span}], {who} got there at last: {aim:quoted}
    {who} had been at it since [{then}], and at long last it was done: {aim:quoted}
  title: |
    {who} {aim:does}

    {aim}

    {who:s} day
    A win for {who}

# How a beat follows from another, where its own entry has no words for that. {a} is its story.
lead.revenge:
  story: |
    After [{that}], {a}
    Following [{that}], {a}
    Not long after [{that}], {a}
    With [{that}] still fresh, {a}
lead.streak:
  story: |
    For [the {nth} time running], {a}
    For [the {nth} time in a row], {a}
lead.at last:
  story: |
    At [the {nth} attempt], {a}
    After [{count} failed tries], {a}
lead.mended:
  story: |
    In spite of [recent bad blood], {a}
    Putting [the quarrel] aside, {a}
lead.healing:
  story: |
    After [{harm}], {a}
    Still feeling [{harm}], {a}
    In the wake of [{harm}], {a}
    Following [{harm}], {a}
lead.in return:
  story: |
    In return, {a}
    From the other side, {a}
    For their part, {a}
    It went both ways: {a}
lead.in return.lost:
  story: |
    By way of reply, {a}
    In answer, {a}
lead.even so:
  story: |
    Even so, {a}
    For all that, {a}
lead.in turn:
  story: |
    Smarting from that, {a}
    Beaten on that front, {a}
lead.turnabout:
  story: |
    In almost the same breath, {a}
    With that barely done, {a}
lead.twice:
  story: |
    Then {a}
    Straight after that, {a}
lead.retry:
  story: |
    On a second try, {a}
    At the next attempt, {a}
lead.piled on:
  story: |
    To make matters worse, {a}
    Hard on the heels of that, {a}
lead.worse:
  story: |
    On top of that, {a}
    Nor was that all: {a}
lead.patched:
  story: |
    Afterward, {a}
    In the days that followed, {a}
lead.but:
  story: |
    Less happily, {a}
    There was a setback, too: {a}
lead.better:
  story: |
    Still, {a}
    On the other hand, {a}
lead.elsewhere:
  story: |
    Elsewhere, {a}
    Meanwhile {a}
    In the meantime, {a}
    At the same time, {a}

# The lesser news, in one sentence.
rest 1:
  story: |
    Elsewhere, {a}
    Meanwhile {a}
    In the meantime, {a}
    Away from all this, {a}
rest 2:
  story: |
    Meanwhile {a}, and {b}
    Elsewhere, {a}, while {b}
    In the meantime, {a}, and {b}
    Away from all this, {a}, and {b}
quiet 0:
  story: |
    It was a quiet {round}
    Nothing came to a head this {round}
    For once there was little news
    The {round} passed without a stir
quiet 1:
  story: |
    In a quiet {round}, {a}
    Little happened, except that {a}
    The only news was that {a}
    It was a slow {round}, in which {a}
quiet 2:
  story: |
    In a quiet {round}, {a}, and {b}
    Nothing came to a head, though {a} and {b}
    The only news was that {a}, and that {b}
    It was a slow {round}: {a}, and {b}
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
lead.again.lost:
  story: |
    [Once again], {a}
    [Not for the first time], {a}
