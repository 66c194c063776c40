# Clocks and house moves, in every ruleset. docs/internals.md gives the format.
clocked:
  record: "{why:sentence}"
  title: "{why:short}"
clocked.correction:
  record: |
    A correction to {then}: {why:sentence}
    A correction to {then}
  label: A correction to {then}
clock.started:
  always: "yes"
  record: "A new clock, {aim:quoted}, stands at {at}"
  story: |
    {who} started on {aim:their plan}
    {who} made a start on {aim:their plan}

    A new clock began: {aim:quoted}
    There is a new clock to watch: {aim:quoted}
  title: "{aim}"
# How far a clock has moved is shown on its track.
clock.on:
  record: "{aim:quoted} moved on to {at}"
  title: "Closer: {aim}"
clock.back:
  record: "{aim:quoted} went back to {at}"
  title: "Put back: {aim}"
clock.changed:
  record: "{aim:quoted} now stands at {at}"
clock.dropped:
  always: "yes"
  record: "{aim:quoted} is off the board"
  story: |
    One clock has stopped for good: {aim:quoted}
    There is one clock fewer to watch: {aim:quoted}
tick:
  record: "{aim:quoted} ticked to {at}"
full:
  record: "{aim:quoted} is full"
  world: |
    {who} {aim:did}
    {who} saw it through: {aim:quoted}
    It came to pass: {aim:quoted}
  story: |
    In the end, {who} {aim:did}
    {who} saw it through, and {aim:did}
    And so {who} {aim:did}
    {who} had their way, and {aim:did}

    {who} got there with {aim:their plan}
    {who} carried {aim:their plan} through
    {who} brought {aim:their plan} to its end
    {who} delivered on {aim:their plan}

    The wait was over for {aim:quoted}
    The time had come for {aim:quoted}
  title: |
    {who} {aim:does}

    {world:short}

    {aim}
clock.near:
  story: |
    {who} will need only {left} more for {aim:their plan}
    {aim:who's plan} needs only {left} more
    {aim:who's plan} is within reach, at {at}
    Watch {who}, with {aim:their plan} at {at}

    The clock for {aim:quoted} has {left} to go
    The clock for {aim:quoted} is up to {at}
  won: |
    {a}, leaving {left} to go
    {a}, and brought it to {at}
  title: |
    Nearly there: {aim}
    Time runs short
clock.far:
  story: |
    {who} will need {left} more for {aim:their plan}
    {aim:who's plan} stands at {at}
    There is more to come from {who}, with {aim:their plan} at {at}
    {who} will be back at {aim:their plan}, which stands at {at}

    The clock for {aim:quoted} stands at {at}
    The clock for {aim:quoted} still has {left} to go
  won: |
    {a}, and got it to {at}
    {a}, with {left} still to go
  title: |
    A long road for {who}
    Early days
house.said:
  record: "{words:sentence}"
  apart: "{words}"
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
