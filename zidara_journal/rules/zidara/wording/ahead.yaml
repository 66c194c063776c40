# What is about to happen, which closes a recap. docs/architecture.md gives the format.
looming:
  story: |
    Expect to hear more of {aim:who's plan}
    {who} will not be letting {aim:their plan} drop
looming.far:
  story: |
    {who} will be back at {aim:their plan}, though there is a long way to go
    Still far off, but worth watching, is {aim:who's plan}
    There is time in hand before {who} can {aim:do}
    {who} will need a long while yet {aim:to}
  title: |
    The long game
    Early days for {who}
looming.d8:
  story: |
    The ones to watch are {who}, with {aim:their plan} well under way
    It will not be long before {who} can think seriously of {aim:doing}
    Give {who} a few good weeks, and they will {aim:do}
    There is still time to stop {aim:who's plan}, but not a great deal
    Of all the schemes afoot, keep an eye on {who:s} plan {aim:to}
    {who} will be pushing {aim:their plan} next
looming.d10:
  story: |
    {who} will {aim:do} before long, unless someone steps in
    Time is running short for anyone who would rather not see {who} {aim:do}
    Two more steps will see {who} through with {aim:their plan}
    {who} can now see the end of {aim:their bid}
    {aim:who's plan} is now only days from done
    Anyone who means to stop {who} from {aim:doing} had better start soon
  title: |
    {who} closing in
    Two steps from {aim:doing}
looming.d10.still:
  story: |
    {who} will still need two good steps {aim:to}
    {aim:who's plan} hangs where it was, two steps short
    There may yet be time to stop {who} from {aim:doing}
    Slow as it has been, {who} will {aim:do} in the end if they are let alone
    With the end so near, {who} will not give up {aim:their plan}
    Two steps still lie between {who} and {aim:doing}
  title: Waiting on {who}
looming.d12:
  story: |
    One more push, and {who} will {aim:do}
    It will now take {who} only one good day {aim:to}
    A single step now separates {who} from {aim:doing}
    Unless someone acts at once, {who} will {aim:do}
    {aim:who's plan} has reached the brink
    This is the last chance to stop {who} from {aim:doing}

    One more push, and {who} will have brought off {aim:quoted}
    For {who}, {aim:quoted} is now a single step away
  title: |
    On the brink of {aim:doing}
    One step left for {who}
    The eleventh hour for {who}
looming.d12.still:
  story: |
    {who} will {aim:do} the first time that their luck turns
    Only that last step still separates {who} from {aim:doing}
    {aim:who's plan} is still a hair from done
    It can only be a matter of time before {who} can {aim:do}
    The reprieve may be short: one success, and {who} will {aim:do}
    Everyone is still waiting to see {who} {aim:do}
    {who} will be back for the last step of {aim:their plan}
    It would still take just one lucky day for {who} {aim:to}
  title: |
    Still on the brink
    {who} within reach
    Any day now
looming.crew:
  story: |
    For {who}, the end of {aim:their plan} is in sight
    {who} can begin to believe that they will {aim:do}
    It will not take much more for {who} to finish {aim:their plan}
    A little more work, and {who} will {aim:do}
    {who} can start to think about what comes after {aim:their plan}
    {aim:the plan} is nearly there, if {who} can find the days for it
  title: The end in sight
looming.crew.d12:
  story: |
    One more good day, and {who} will {aim:do}
    {who} can finish {aim:their plan} with one more success
    One step is all that {who} will need {aim:to}, whenever they can spare the time
    The next success will be the one: {who} will {aim:do}
slipping:
  story: |
    If no one goes to win {about} back next {round}, {who} will keep what they have bought
    There is one {round} in which to win {about} back from {who}
at war:
  story: |
    The war between {who} and {whom} will go on
    There will be more fighting between {who} and {whom}
    Neither {who} nor {whom} will hear of peace yet
    {who} and {whom} will be at each other again before the week is out
  title: The war drags on
last stand:
  story: |
    One more defeat by {whom} could be the end of {who}
    {who} may not survive another blow from {whom}
    The war has left {who} with almost no one to send against {whom}
    If {whom} should win one more fight, it may finish {who}
  title: |
    {who} at bay
    The last stand of {who}
