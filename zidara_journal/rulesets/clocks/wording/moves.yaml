# Advancing and hindering, and what scenes can do. docs/internals.md gives the format.
advance:
  record: "{who} advanced {aim:quoted} by {ticks}, to {at}"
  story: |
    {who} pressed on with {aim:their plan}
    {who} made headway with {aim:their plan}
    {who} carried on with {aim:their plan}
    {who} kept at {aim:their plan}, and had something to show for it
    Under {face:person}, {who} pushed ahead with {aim:their plan}
  clause: |
    {who} pressed on with {aim:their plan}
    {who} made headway with {aim:their plan}
    {who} gained ground on {aim:their plan}
    {who} pushed ahead with {aim:their plan}
  unhindered: |
    {who} then won ground back
    {who} went straight back to work on it
    Afterward, {who} pushed it forward again
    {who} got it moving again
  title: |
    {who} at work
    Headway for {who}
advance.low:
  story: |
    {who} inched along with {aim:their plan}
    {who} made slow work of {aim:their plan}
    {who} got only a little further with {aim:their plan}
    {who} chipped away at {aim:their plan}
  clause: |
    {who} inched along with {aim:their plan}
    {who} chipped away at {aim:their plan}
    {who} crawled along with {aim:their plan}
    {who} plodded on with {aim:their plan}
  title: Slow going for {who}
advance.high:
  story: |
    {who} took a long stride with {aim:their plan}
    Things went well for {who}, and {aim:their plan} came on apace
    {who} got a long way with {aim:their plan}
  clause: |
    {who} took a long stride with {aim:their plan}
    {who} raced ahead with {aim:their plan}
    {who} came on fast with {aim:their plan}
  title: A long stride for {who}
advance.best:
  story: |
    Everything fell into place for {who}, and {aim:their plan} leapt ahead
    {who} had a run of luck that no one saw coming, and {aim:their plan} leapt ahead
  clause: |
    {who} leapt ahead with {aim:their plan}
    {who} had all the luck with {aim:their plan}
  title: Luck is with {who}
advance.full: {story: "", clause: "", title: ""}
work:
  record: "{who} advanced {aim:quoted} by {ticks}, to {at}"
  story: |
    {who} put their time into {aim:their plan}
    {who} worked at {aim:their plan}
    {who} moved {aim:their plan} along
    {who} got on with {aim:their plan}
  title: |
    {who} at work
work.full: {story: "", title: ""}
# Where a clock stands at the end is shown on its track, since it may move again in the same turn.
help:
  record: "{who} helped {aim:quoted} along by {ticks}, to {at}"
  story: |
    {who} lent a hand with {aim:whom's plan}
    {who} put their weight behind {aim:whom's plan}

    {who} hurried along the clock for {aim:quoted}
    {who} gave the clock for {aim:quoted} a push
  title: A push from {who}
help.full:
  story: |
    {who} gave the last push
    {who} lent a hand at the very end
hinder:
  record: "{who} set {aim:quoted} back by {ticks}, to {at}"
  story: |
    {who} got in the way of {aim:whom's plan}
    {who} set back {aim:whom's plan}
    {who} threw a spanner into {aim:whom's plan}
    {who} undid some of the work on {aim:whom's plan}

    {who} turned back the clock for {aim:quoted}
    {who} bought some time on the clock for {aim:quoted}
  title: |
    {who} against {whom}
    A setback for {whom}

    Time bought by {who}
hinder.low:
  story: |
    {who} tripped up {aim:whom's plan}, though not by much
    {who} put a small dent in {aim:whom's plan}

    {who} did what little they could about the clock for {aim:quoted}
    {who} slowed the clock for {aim:quoted} a little
hinder.best:
  story: |
    {who} wrecked much of {aim:whom's plan}
    {who} dealt a heavy blow to {aim:whom's plan}

    {who} drove the clock for {aim:quoted} far back
    {who} wound the clock for {aim:quoted} well back
stalled:
  record: "{who} got nowhere with {aim:quoted}"
  story: |
    {who} got nowhere with {aim:their plan}
    {who} had nothing to show for a turn spent on {aim:their plan}
  clause: |
    {who} got no further with {aim:their plan}
    {who} stalled on {aim:their plan}
futile:
  record: "{who} failed to hinder {aim:quoted}"
  story: |
    {who} tried in vain to turn back the clock for {aim:quoted}
    {who} could do nothing to slow the clock for {aim:quoted}
lapsed:
  record: "{who:s} move came too late"
standing:
  always: "yes"
  record: "Standing with {side} is now {standing}"
standing.fell:
  story: |
    {crew} lost goodwill with {side}, who turned {standing}
    {side} cooled toward {crew}, and became {standing}
  title: A chill with {side}
standing.fell.Enemy:
  story: |
    {crew} can now count {side} as an enemy
    There is open enmity now between {side} and {crew}
  title: An enemy in {side}
standing.rose:
  story: |
    {side} warmed toward {crew}, and became {standing}
    {crew} won some goodwill with {side}, who turned {standing}
  title: A thaw with {side}
standing.rose.Hostile:
  story: |
    {side} called off the feud with {crew}, but will stay hostile
    {side} stopped short of war with {crew}, but will still be hostile
standing.rose.Wary:
  story: |
    {side} became merely wary of {crew}
    {side} eased off {crew}, though without trusting them
standing.rose.Ally:
  story: |
    {crew} can now count on {side} as an ally
    {crew} gained an ally in {side}
  title: An ally in {side}
fallen:
  always: "yes"
  record: "{who} fell apart"
  story: |
    {who} came to an end
    {who} broke up
  title: The fall of {who}
