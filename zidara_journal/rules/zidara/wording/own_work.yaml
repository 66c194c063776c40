# The crew's own work. docs/architecture.md gives the format.
work.won:
  record: "{who} advanced {aim:quoted} to {die}"
  story: |
    {who} gave the days to {owner:s} own hope, {aim:quoted}, and brought it nearer
    {who} stood by {owner}, and {aim:quoted} came a step closer
    With {who:s} help, {owner} got somewhere with {aim:quoted}
    {owner} had {who} to lean on, and {aim:quoted} looks less of a dream for it

    {who} put in good work on {aim:their plan}
    {who} came a real step nearer to {aim:doing}
    {who} dropped everything else for {aim:their plan}, and it paid{both:if}
    {aim:the effort} went well for {who}
    {who} kept at {aim:their plan}, and had something to show for it
    {who} got over the next hurdle on the way to {aim:doing}
    {who} made up some ground on {aim:their plan}
    {who} had a good spell of work on {aim:their plan}
  at last: |
    After [{count} tries] that led nowhere, {who} at last got {aim:the plan} moving
    {who} had been stuck on {aim:their plan} since [{then}], and now it finally gave
  title: |
    Nearer to {aim:doing}
    Good work by {who}
    A step toward {aim:doing}

    A step toward {aim:quoted}
work.won.past:
  record: "{who} advanced {aim:quoted} past d12"
  story: ""
  title: ""
work.lost:
  record: "{who} failed to advance {aim:quoted}"
  story: |
    {who} did what they could for {owner}, but {aim:quoted} came no nearer
    {owner} is no closer to {aim:quoted}, for all {who:s} trying

    {who} laboured over {aim:their plan}, and it would not come right
    {who} spent the days trying {aim:to}, and ended where they began
    {aim:the effort} got the better of {who} this time
    {who} worked at {aim:their plan} with nothing to show for it
    Nothing that {who} did would shift {aim:their plan}
    {who} ran into one snag after another with {aim:their plan}
  again: |
    {who} went back to {aim:their plan}, and fared no better than [{ago}]
    {aim:the effort} defeated {who} [again]
  streak: |
    For [the {nth} time running], {who} could do nothing with {aim:the plan}
    {who} failed at {aim:their plan} on [their {nth} try in succession], and it is starting to look cursed
  title: |
    Slow going
    Hard work for nothing
    No nearer to {aim:doing}
finished:
  record: "{who} finished the {was} {aim:quoted}"
  story: |
    At last the day came, and {who} {aim:did}
    {who} took the last step, and {aim:did}

    {who} put the finishing touch to {aim:quoted}
    {who} finally saw {aim:quoted} through
  long: |
    After [{span}] of work, {who} {aim:did}
    {who} {aim:did}, a thing they had wanted since [{then}]

    {who} finished {aim:quoted} at last, after [{span}] of work
    {who} came to the end of {aim:quoted}, which had been in hand since [{then}]
  title: |
    {aim}

    Done at last
finished.goal:
  world: |
    {who} {aim:did}
    {who} saw it through: {aim:quoted}
finished.aspiration:
  story: |
    {owner} had waited a long time for it, and {aim:quoted} was a hope no longer
    For {owner}, it was the end of a long road: {aim:quoted} had come true
  long: |
    After [{span}], {owner} could put {aim:quoted} to rest
    {owner} had carried {aim:quoted} since [{then}], and now it had come true
undermined:
  story: |
    It was a blow to {whom}, who {loss:term}
    {whom} felt it, and {loss:term}
reputation:
  record: "{who} earned a Reputation: {tag:quoted}"
  story: |
    People have a name for {who} now: {tag:quoted}
    It has earned {who} a reputation: {tag:quoted}
reputation.same:
  story: |
    It is what {who} will be known for
    {who:s} name is made on it
gained:
  record: "{who} gained {tag:quoted}"
  story: |
    It has left {who} with {tag:thing}
    It brought {who} {tag:thing}
