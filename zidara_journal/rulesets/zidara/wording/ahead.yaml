# What is about to happen, which closes a recap. docs/internals.md gives the format.
looming:
  story: |
    Expect to hear more of {aim:who's plan}
    {who} will not be letting {aim:their plan} drop
looming.far:
  story: |
    {who} will be back at {aim:their plan}, though there is a long way to go
    Still far off, but worth watching, is {aim:who's plan}
    {who} will be a long time yet in {aim:doing}
    {who} will need a long while yet {aim:to}
  title: |
    The long game
    Early days for {who}
  won: |
    {a}, though it is early days
    {a}, but there is a long way still to go
    {a}, though there is a long way to go
    {a}, though nothing will come of it for a while yet
  lost: |
    {a}, so it will not happen soon
    {a}, and the end is a long way off
looming.d8:
  story: |
    It is worth watching {who}, with {aim:their plan} well under way
    Give {who} a few good weeks, and they will {aim:do}
    There is still time to stop {aim:who's plan}
    Keep an eye on {aim:who's plan}, which is three steps from done
  won: |
    {a}, and will bear watching
    {a}. Three more steps will do it
    {a}, which is starting to look serious
    {a}, though there is still time to stop it
  lost: |
    {a}, which leaves time to do something about it
    {a}, and there are three steps still to go
    {a}, but will keep at it
    {a}, so it will be a while yet
looming.d10:
  story: |
    {who} will {aim:do} before long, unless someone steps in
    Two more steps, and {who} will {aim:do}
    Anyone who means to stop {who} from {aim:doing} had better start soon
    {aim:who's plan} is only two steps from done

    {who} will need only two more steps: {aim:quoted}
    For {who}, the end is two steps away: {aim:quoted}
  title: |
    {who} closing in
    Two steps from {aim:doing}
  won: |
    {a}. Two more steps will do it
    {a}, and the end is now in sight
    {a}. It will not be long now
    {a}, which leaves only two steps to go
    {a}, and it will not be long now unless someone steps in
    {a}, and most of the work is done
looming.d10.still:
  story: |
    {who} will still need two good steps {aim:to}
    {aim:who's plan} hangs where it was, two steps short
    There may yet be time to stop {who} from {aim:doing}
    {who} will {aim:do} in the end, if let alone
  title: Waiting on {who}
  won: ""
  lost: |
    {a}, but two good steps would still do it
    {a}, so it will have to wait
    {a}, but will surely try again
    {a}, and two steps remain
  busy: |
    {a}, and {aim:their plan} stayed two steps short
    {a}, but will soon be back at {aim:their plan}
looming.d12:
  story: |
    One more push, and {who} will {aim:do}
    It will now take {who} only one good day {aim:to}
    A single step now separates {who} from {aim:doing}
    Unless someone acts at once, {who} will {aim:do}

    One more push, and {who} will be there: {aim:quoted}
    For {who}, the end is now a single step away: {aim:quoted}
  title: |
    On the brink of {aim:doing}
    One step left for {who}
    The eleventh hour for {who}
  won: |
    {a}. One more push will do it
    {a}, and only the last step is left
    {a}. This may be the last chance to stop it
    {a}. Unless someone acts, it could happen next {round}
    {a}, and it could be done within days
    {a}. A single success will now finish it
looming.d12.still:
  story: |
    One turn of luck, and {who} will {aim:do}
    {who:+is} still one step from {aim:doing}
    {aim:who's plan} still needs only one success
    It would still take just one lucky day for {who} {aim:to}
  title: |
    Still on the brink
    {who} within reach
    Any day now
  won: ""
  lost: |
    {a}, but one success is still all that it would take
    {a}, but it is very nearly done
    {a}, with only the last step to go
    {a}, but one lucky day would finish it
    {a}. It could still happen any day
    {a}, and so it stays one step short
  busy: |
    {a}, and {aim:their plan} stayed one step from done
    {a}, but the last step of {aim:their plan} will not wait for ever
looming.crew:
  story: |
    For {who}, the end of {aim:their plan} is in sight
    {who} will need two more good spells of work {aim:to}
    A little more work, and {who} will {aim:do}
    {aim:the plan} is nearly there, if {who} can find the days for it
    {who} could have {aim:their plan} finished with two more successes
    Two good pushes from {who} would finish {aim:their plan}
  title: The end in sight
looming.crew.d12:
  story: |
    One more good day, and {who} will {aim:do}
    {who} can finish {aim:their plan} with one more success
    One step is all that {who} will need {aim:to}, whenever they can spare the time
    {aim:who's plan} wants only one more success
    A last push from {who} would finish {aim:their plan}
    {who} will have only the last step of {aim:their plan} left to take
slipping:
  story: |
    If no one goes to win {about} back next {round}, {who:s} money will have done its work
    There is one {round} in which to win {about} back from {who}

    If no one goes to win the contact back next {round}, {who:s} money will have done its work
    There is one {round} in which to win the contact back from {who}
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
