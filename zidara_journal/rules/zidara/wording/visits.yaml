# A faction's move on the crew, by its row. docs/architecture.md gives the format.
unseen move:
  record: "{who} moved on {whom}"
  story: |
    {who} made some move against {whom}, and nothing has come of it yet
    {who} had business concerning {whom}, and no one will say what it was
    Whatever {who} set in motion against {whom}, it has yet to show
    {whom} heard that {who} had been asking about them, and then heard nothing more
    {who} took an interest in {whom}, and there is no telling yet what kind
    {who:s} people were seen watching {whom:s} door
  title: |
    An uneasy quiet
    Too quiet from {who}
visit:
  again: ""
  recalled: what {who} had done
  title: |
    Word from {who}
    A call from {who}
visit.hunted:
  record: |
    {who} put a price on {about:s} head
    {who} put a price on the head of one of the crew
  recalled: the bounty
  story: |
    {about:s} likeness went up on every wall, with a sum beneath it that {who} will pay
    {who} let it be known what they would give for {about}, and it was a great deal

    One of {whom} now has a price on their head, and the money is {who:s}
    {who} posted a bounty on one of {whom}
  title: |
    A price on {about:s} head

    A price on a head
visit.thread:
  record: |
    {who} bought {about}
    {who} bought a contact of the crew’s
  recalled: the buying of a friend
  story: |
    {who} got to {about}, with an offer too good to refuse
    {about} was seen with {who:s} people, and has been oddly flush since

    {who} bought someone whom {whom} had trusted
    A contact of {whom:s} started taking {who:s} money
  title: |
    {about:s} price

    A friend is bought
visit.seizure:
  record: |
    {who} seized {about:quoted}
    {who} came to seize what the crew had
  recalled: the dawn raid
  story: |
    {who} came for {whom} in force, and seized {about:thing}
    {whom} woke to find that {who} had helped themselves to {about:thing}

    {who} turned {whom:s} lodgings upside down
    {who} came at dawn to see what {whom} had that was worth taking
  title: |
    A raid at dawn
    Seized by {who}
visit.framed:
  record: |
    {who} framed {about}
    {who} framed one of the crew
  recalled: the frame-up
  story: |
    {who} did something ugly, and saw to it that {about} got the blame
    There are witnesses who will swear that {about} did it, and {who} paid every one

    {who} pinned a crime of their own on one of {whom}
    One of {whom} is being blamed for {who:s} dirty work
  title: |
    {about} framed
    Framed by {who}
visit.talk:
  record: "{who} sent someone to have words with {whom}"
  recalled: the threats
  story: |
    Word came from {who} that {face:person} would be calling on {whom}, and not for pleasure
    {face:person} wants a word with {whom}, in person, about {who:s} patience

    {who} sent word that {whom} should expect a visitor
    An envoy of {who} is coming to see {whom}, and not with compliments
  title: |
    A word with {face:person}
    An unwelcome visitor
visit.hunter:
  record: "{who} set a hunter on {whom}"
  story: |
    {who} hired someone with a name, and set them on {whom:s} trail
    A hunter took {who:s} money, and began asking where {whom} slept
  title: On the trail
visit.law:
  record: "{who} gave {whom:s} names to the law"
  recalled: the word dropped to the law
  story: |
    {who} went to the law, and the law wrote down every name in {whom}
    Officers have been asking after {whom}, from a list that {who} gave them
  title: |
    A word with the law
    Names taken
visit.prices:
  record: "{who} had {whom:s} prices doubled"
  recalled: the squeeze
  story: |
    {who} leaned on everyone who sells to {whom}, and prices doubled overnight
    {whom} found that everything cost them twice what it had, and the shopkeepers would only say “ask {who}”
  title: |
    The squeeze
    Twice the price
visit.rumour:
  record: "{who} spread a rumour about {whom}"
  recalled: the slander
  story: |
    {who} put a story about, and it grew worse for {whom} with each telling
    Rooms have started to go quiet around {whom}, thanks to a tale that began with {who}
  title: |
    Talk in the streets
    A bad name
visit.taken:
  record: |
    {who} took someone dear to {about}
    {who} took someone dear to one of the crew
  recalled: the kidnapping
  story: |
    Someone dear to {about} did not come home, and is in {who:s} hands
    {who} found out whom {about} cared for most, and took them

    {who} carried off someone whom {whom} cared about
    Someone close to {whom} vanished, and {who} did not trouble to deny it
  title: |
    Taken
    A hostage for {who}
visit.trap:
  record: "{who} laid a trap for {whom}"
  story: |
    {who} dressed up a trap to look like honest work
    A tempting job came {whom:s} way, and {who} had baited it
  title: A baited hook
visit.fight:
  record: "{who} came to fight {whom} in the street"
  recalled: the street fight
  story: |
    {who} gave up on subtlety, and came looking for {whom} in the open street
    {who:s} people are waiting for {whom} at the corner, and they have not come to talk
  title: |
    Blades in the street
    Called out by {who}
visit.job:
  record: "{who} offered {whom} a job"
  story: |
    {who} came to {whom} with work: good money, and some danger
    {who} had a job that needed doing, and thought of {whom} first
  title: An offer from {who}
visit.warning:
  record: "{who} sent {whom} a warning"
  story: |
    {who} sent {whom} a friendly warning: someone is on the way
    A note from {who} told {whom} to watch their backs
  title: |
    A friendly warning
    Forewarned
visit.gift:
  record: "{who} sent {whom} a gift"
  story: |
    A gift reached {whom}, with the compliments of {who}
    {who} sent round a present for {whom}, and asked nothing for it, yet
  title: With {who:s} compliments
visit.favour:
  record: "{who} asked {whom} for a favour"
  story: |
    {who} asked {whom} for a favour: only a small one, this time
    There is a little something that {who} would like {whom} to do, as friends
  title: A small favour
visit.introduction:
  record: "{who} made an introduction for {whom}"
  story: |
    {who} put {whom} in touch with someone worth knowing
    A door that had been shut to {whom} opened at a word from {who}
  title: |
    An introduction
    Friends of friends
visit.shelter:
  record: "{who} lent {whom} a safehouse"
  story: |
    {who} handed {whom} the key to a safehouse
    {who} found {whom} a safehouse in which to lie low
  title: A roof and a locked door
visit.tip:
  record: |
    {who} had a secret to tell about {rival}
    {who} had a secret to tell about a rival
  story: |
    {who} drew {whom} aside, with something to whisper about {rival}
    {who} knew something about {rival}, and thought that {whom} should know it too

    {who} had something to whisper about a rival
    {who} brought {whom} a morsel of gossip
  title: A whisper about {rival}
visit.debt:
  record: |
    {who} paid off a debt of {about:s}
    {who} paid off a debt for one of the crew
  story: |
    {who} quietly paid off what {about} owed
    {about} went to settle a debt, and found that {who} had got there first

    {who} settled an old debt for one of {whom}
    A creditor stopped calling on {whom}, having been paid by {who}
  title: A debt wiped out
visit.muscle:
  record: "{who} promised {whom} help in a fight"
  story: |
    {who} promised {whom} strong arms for the next hard day
    When it next comes to blows, {whom} can count on some of {who:s} people
  title: Friends with cudgels
visit.invitation:
  record: "{who} sent {whom} an invitation"
  story: |
    An invitation came for {whom}, under {who:s} seal
    {who} asked for the pleasure of {whom:s} company
  title: An invitation from {who}
visit.choice:
  record: |
    {who} asked {whom} to side with them against {rival}
    {who} asked {whom} to pick a side
  story: |
    {who} told {whom} that it was time to choose: them, or {rival}
    {whom} cannot be friends with both {who} and {rival}, and {who} said so

    {who} told {whom} that it was time to pick a side
    {who} wanted to know whose side {whom} would be on
  title: |
    Time to choose
    {who} or {rival}
visit.rescue:
  record: "{who} called on {whom} for rescue"
  story: |
    {who} got into real trouble, and sent to {whom} for help
    A message came from {who} in the night, begging {whom} to come at once
  title: A cry for help
