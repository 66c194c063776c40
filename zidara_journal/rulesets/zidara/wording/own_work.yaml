# The crew's own work. docs/internals.md gives the format.
work.won:
  record: "{who} advanced {aim:quoted} to {die}"
  story: |
    {who} dropped everything else for {aim:their plan}, and made real progress{both:if}
    {who} put long hours into {aim:their plan}, and got results{both:if}
    {who} worked hard on {aim:their plan}, and it showed{both:if}
    {who} put every spare hour into {aim:their plan}, and moved it along{both:if}

    {who} put in good work on {aim:their plan}
    {who} came a real step nearer to {aim:doing}
    {who} kept at {aim:their plan}, and had something to show for it
    {who} got over the next hurdle on the way to {aim:doing}
    {who} made progress with {aim:their plan}
    {who} moved ahead with {aim:their plan}
  at last: |
    After [{count} tries] that led nowhere, {who} at last made headway with {aim:their plan}
    {who} had been stuck on {aim:their plan} since [{then}], but at last made progress
  title: |
    Hope for {owner}
    {owner:s} quest

    Nearer to {aim:doing}
    Good work by {who}
    A step toward {aim:doing}

    Time well spent
    Steady work
    Getting somewhere
  again: |
    {who} built on [last time’s work], and came nearer still to {aim:doing}
    {who} kept up [the good work] on {aim:their plan}
    {who} followed up [their last success] with more progress on {aim:their plan}
    {who} took [another] good step with {aim:their plan}
# Its story never falls back on those above, which wouldn't say whose Aspiration it is.
work.helped.won:
  record: "{who} advanced {aim:quoted} to {die}"
  title: |
    Hope for {owner}
    {owner:s} quest
    Help for {owner}
  story: |
    {who} stood by {owner}, who came a step closer to {aim:doing}
    {who} made time for {aim:owner's quest}, and it did some good
    {who} rallied round {owner}, who got nearer to {aim:doing}
    {who} turned up something useful for {aim:owner's quest}
    {who} gave {owner} a hand with {aim:the effort}, and it helped
    {who} helped {owner} along with {aim:the quest}
    {who} put some time into {aim:owner's quest}, with good results
    {who} found a lead for {aim:owner's quest}
  at last: |
    After [{count} tries] that led nowhere, {who} at last made headway with {aim:owner's quest}
    {aim:owner's quest} had been stuck since [{then}], until {who} found a way forward
left.d10:
  story: |
    Two more steps will finish it
    The end is in sight
    It is more than half done now
    That leaves two steps to go
left.d12:
  story: |
    One more success will see it done
    Only the last step remains
    It is all but finished now
    One good day more will finish it
work.won.past:
  record: "{who} advanced {aim:quoted} past d12"
  story: ""
  title: ""
work.lost:
  record: "{who} failed to advance {aim:quoted}"
  story: |
    {who} laboured over {aim:their plan}, and got nowhere
    {who} spent days trying {aim:to}, and got no further
    {who} worked at {aim:their plan} with nothing to show for it
    {who} ran into one snag after another with {aim:their plan}
    {who} put long hours into {aim:their plan}, all for nothing
    {who} could find no way forward with {aim:their plan}
  again: |
    {who} went back to {aim:their plan}, and fared no better than [{ago}]
    {who} had [another] fruitless try at {aim:their plan}
  streak: |
    For [the {nth} time running], {who} could do nothing with {aim:their plan}
    Nothing will go right with {aim:who's plan}: this was [the {nth} try in a row] to fail
  title: |
    A long wait for {owner}
    No luck for {owner}

    Slow going
    Hard work for nothing
    No nearer to {aim:doing}
work.helped.lost:
  record: "{who} failed to advance {aim:quoted}"
  title: |
    A long wait for {owner}
    No luck for {owner}
    A cold trail
  story: |
    {who} did what they could for {aim:owner's quest}, to no avail
    {who} tried to help {owner}, who is still no closer to {aim:doing}

    {who} put some days into {aim:owner's quest}, and turned up nothing
    {aim:owner's quest} came no nearer, though {who} lent a hand
    {who} followed a lead for {aim:owner's quest}, and it went cold
    Help from {who} did nothing for {aim:owner's quest}
  again: |
    {who} went back to {aim:owner's quest}, with no more luck than [{ago}]
    {who} [again] found nothing to help {aim:owner's quest}
  streak: |
    For [the {nth} time running], {who} could do nothing to help {aim:owner's quest}
    Nothing will go right with {aim:owner's quest}: this was [the {nth} try in a row] to fail
finished:
  record: "{who} finished the {was} {aim:quoted}"
  story: |
    At last the day came, and {who} {aim:did}
    {who} took the last step, and {aim:did}

    {who} finished {aim:their plan}
    {who} finally saw {aim:their plan} through
  long: |
    It had taken [{span}], but {who} {aim:did}
    {who} {aim:did}, which they had been working toward since [{then}]

    It had taken [{span}], but {who} carried out {aim:their plan}
    {who} completed {aim:their plan}, which had been in hand since [{then}]
  title: |
    {who} {aim:does}

    {aim}

    Done at last
finished.goal:
  world: |
    {who} {aim:did}
    {who} saw it through: {aim:quoted}
finished.aspiration:
  story: |
    With {who:s} help, {owner} at last {aim:did}
    {owner} finally {aim:did}, with {who} there to see it

    {owner} had waited for it, and now it was a hope no longer: {aim:quoted}
    For {owner}, it was the end of a long road: {aim:quoted}
  long: |
    After [{span}] of hoping, {owner} {aim:did}
    {owner} {aim:did}, and closed a chapter that began in [{then}]

    After [{span}], {owner} saw a wish come true: {aim:quoted}
    {owner} had carried it since [{then}], and now it was settled: {aim:quoted}
  title: |
    {owner:s} day

    {aim}
undermined:
  story: |
    It was a blow to {whom}, who {loss:term}
    {whom} felt it, and {loss:term}
reputation:
  record: "{who} earned a Reputation: {tag:quoted}"
  story: |
    People have a name for {who} now: {tag:quoted}
    It earned {who} a reputation: {tag:quoted}
reputation.same:
  story: |
    It made a name for {who}
    The deed made {who:s} name
gained:
  record: "{who} gained {tag:quoted}"
  story: |
    {who} came away with {tag:thing}
    It brought {who} {tag:thing}
