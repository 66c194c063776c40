# Clocks and house moves, in every ruleset. docs/internals.md gives the format.
# A clock's name may be a thing or a deed, so it always stands in quotes.
clocked:
  record: "{why:sentence}"
  story: "{why:sentence}"
  title: "{why:short}"
clocked.correction:
  record: |
    A correction to {then}: {why:sentence}
    A correction to {then}
  story: |
    To put [{then}] right: {why:sentence}
    A correction to [{then}]: {why:sentence}
clock.started:
  always: "yes"
  record: "A new clock, {aim:quoted}, stands at {at}"
  story: |
    A new clock began for {who}: {aim:quoted}
    {who} set a clock going: {aim:quoted}

    A new clock began: {aim:quoted}
    There is a new clock to watch: {aim:quoted}
  title: "{aim:quoted} begins"
clock.on:
  always: "yes"
  record: "{aim:quoted} moved on to {at}"
  story: |
    {aim:quoted} came closer
    Events hurried {aim:quoted} along
  title: "{aim:quoted} comes closer"
clock.back:
  always: "yes"
  record: "{aim:quoted} went back to {at}"
  story: |
    {aim:quoted} lost ground
    Events pushed {aim:quoted} back
  title: "{aim:quoted} recedes"
clock.changed:
  record: "{aim:quoted} now stands at {at}"
clock.dropped:
  always: "yes"
  record: "{aim:quoted} is off the board"
  story: |
    Nothing more will come of {aim:quoted}
    That was the end of {aim:quoted}
  title: "No more {aim:quoted}"
tick:
  record: "{aim:quoted} ticked to {at}"
  story: ""
  clause: |
    {aim:quoted} ticked to {at}
    {aim:quoted} crept to {at}
full:
  record: "{aim:quoted} is full"
  world: |
    {who} {aim:did}
    {who} saw it through: {aim:quoted}
    It came to pass: {aim:quoted}
  story: |
    {who} at last {aim:did}
    {who} finished the work, and {aim:did}
    The hour came, and {who} {aim:did}
    {who} had their way, and {aim:did}

    {who} came to the end of {aim:quoted}
    {who} saw {aim:quoted} through to its end
    {who} had what they had worked for: {aim:quoted}
    {who} completed {aim:quoted}

    Time ran out on {aim:quoted}
    The clock was full: {aim:quoted}
    The last tick fell on {aim:quoted}
    There was no more putting off {aim:quoted}
  title: |
    {who} {aim:does}

    {world:short}

    {aim}
clock.near:
  story: |
    {who} will need only {left} more for {aim:their plan}
    Just {left} will finish {aim:quoted} for {who}
    {aim:quoted} is within {who:s} reach, at {at}
    Watch {who}: {aim:quoted} stands at {at}

    Only {left} to go, on {aim:quoted}
    {aim:quoted} is close now, at {at}
    Time is short: {aim:quoted} stands at {at}
    {aim:quoted} will not wait long, with {left} to go
  won: |
    {a}, leaving {left} to go
    {a}, and brought it to {at}
  title: |
    {aim:quoted} draws near
    The eve of {aim:quoted}
clock.far:
  story: |
    {who} will need {left} more for {aim:their plan}
    {aim:quoted} stands at {at} for {who}
    There is more to come from {who}, with {aim:quoted} at {at}
    {who} will be back at {aim:their plan}, which stands at {at}

    {aim:quoted} stands at {at}
    There are still {left} to go on {aim:quoted}
    {aim:quoted} is some way off, at {at}
    There is time yet for {aim:quoted}, at {at}
  won: |
    {a}, and got it to {at}
    {a}, with {left} still to go
  title: |
    The long road to {aim:quoted}
    Early days for {aim:quoted}
house.said:
  record: "{words:sentence}"
  story: "{words:sentence}"
  title: "{words:short}"
house.won:
  record: |
    {who} won {move:quoted} against {whom}
    {who} pulled off {move:quoted}
  story: |
    {who} tried {move:quoted} on {whom}, and it worked
    {who} got the better of {whom}, with {move:quoted}
    {who} turned {move:quoted} on {whom}, to good effect
    {whom} could do nothing about {who:s} {move:quoted}

    {who} pulled off {move:quoted}
    {who} tried {move:quoted}, and it worked
  clause: |
    {who} pulled off {move:quoted}
    {who} did well with {move:quoted}
  title: |
    A good move by {who}
house.lost:
  record: |
    {who} lost {move:quoted} against {whom}
    {who} failed at {move:quoted}
  story: |
    {who} tried {move:quoted} on {whom}, and it failed
    {who} met their match in {whom}, over {move:quoted}
    {who} turned {move:quoted} on {whom}, in vain
    {whom} held out against {who:s} {move:quoted}

    {who} failed at {move:quoted}
    {who} tried {move:quoted}, in vain
  clause: |
    {who} failed at {move:quoted}
    {who} got nowhere with {move:quoted}
  title: |
    A false step by {who}
