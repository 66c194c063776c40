# A faction's move on the crew, by its row. docs/internals.md gives the format.
unseen move:
  record: "{who} moved on {whom}"
  story: |
    {who} set something in motion against {whom}, and it has yet to show itself
    {who} began asking questions about {whom}, and no one will say why
    {who} began to plot against {whom}, but nothing has come of it yet
    {who} began preparing something for {whom}, but no one knows what
    {who} started planning something for {whom}, and kept it very quiet
    {who} took a sudden, quiet interest in {whom}
  title: |
    An uneasy quiet
    Too quiet from {who}
visit:
  recalled: what {who} had done
  repeated: |
    Before the {round} was out, it had happened a second time
    Within days, {who} did the same again
    Nor did it happen only once
    It was not the only time, either
  title: |
    Word from {who}
    A call from {who}
visit.hunted:
  record: |
    {who} put a price on {about:s} head
    {who} put a price on the head of one of the crew
  recalled: |
    the price on {about:s} head
    the bounty
  story: |
    {who} put a price on {about:s} head, and a likeness on every wall
    {who} posted a bounty on {about}, big enough to tempt anyone
    {who} offered a reward to anyone who brings in {about}
    {who} let every cut-throat know what {about:s} head is worth

    {who} put a price on the head of one of {whom}
    {who} posted a bounty on one of {whom}
  title: |
    A price on {about:s} head

    Wanted by {who}
visit.thread:
  record: |
    {who} bought {about}
    {who} bought a contact of the crew’s
  recalled: |
    the buying of {about}
    the buying of a friend
  story: |
    {who} got to {whom:s} friend {about}, with an offer too good to refuse
    {who} bought {about}, whom {whom} had relied on
    {who} paid {whom:s} friend {about} to change sides
    {who} found the price of {whom:s} friend {about}, and paid it

    {who} bought someone whom {whom} had trusted
    {who} started paying one of {whom:s} contacts
    {who} bought off one of {whom:s} contacts
    {who} bribed one of {whom:s} contacts to change sides
  title: |
    {about:s} price

    A friend is bought
visit.seizure:
  record: |
    {who} seized {about:quoted}
    {who} came to seize what the crew had
  recalled: the dawn raid
  story: |
    {who} came for {whom} in force, and seized {about:the}
    {who} raided {whom} at dawn, and took {about:the}
    {who} broke down {whom:s} door, and carried off {about:the}
    {who} turned up at first light, and took {about:the} from {whom}

    {who} came for {whom} in force, and seized {about:thing}
    {who} raided {whom} at dawn, and took {about:thing}

    {who} turned {whom:s} lodgings upside down
    {who} came at dawn to see what {whom} had that was worth taking
  title: |
    A raid at dawn
    Seized by {who}
visit.framed:
  record: |
    {who} framed {about}
    {who} framed one of the crew
  recalled: |
    the framing of {about}
    the frame-up
  story: |
    {who} committed a crime, and saw to it that {about} got the blame
    {who} framed {about} for a crime, with paid witnesses to swear to it
    {who} planted evidence on {about}, and then called the watch
    {who} pinned some dirty work of their own on {about}

    {who} pinned a crime of their own on one of {whom}
    {who} let one of {whom} take the blame for their dirty work
  title: |
    {about} framed
    Framed by {who}
visit.talk:
  record: "{who} sent someone to have words with {whom}"
  recalled: the threats
  story: |
    {who} sent word that {face:person} would be calling on {whom}, and not for pleasure
    {who} lost patience with {whom}, and {face:person} wants a word

    {who} sent word that {whom} should expect a visitor
    {who} sent an envoy to {whom}, and not with compliments
  title: |
    A word with {face:person}
    An unwelcome visitor
visit.hunter:
  record: "{who} set a hunter on {whom}"
  story: |
    {who} hired someone with a name to follow {whom:s} trail
    A hunter took {who:s} money, and began asking where {whom} slept
  title: On the trail
visit.law:
  record: "{who} gave {whom:s} names to the law"
  recalled: the tip-off to the law
  story: |
    {who} gave {whom:s} names to the law
    {who} informed on {whom}, and officers have been asking after {whom:them} since
    {who} set the law on {whom}
    {who} handed the authorities a list of {whom:s} names
  title: |
    A word with the law
    Names taken
visit.prices:
  record: "{who} had {whom:s} prices doubled"
  recalled: the squeeze
  story: |
    {who} leaned on everyone who sells to {whom}, and prices doubled overnight
    {who} had a word with the shopkeepers, who now charge {whom} double
    {who} put pressure on the traders, and everything now costs {whom} twice as much
    {who} saw to it that no one would sell to {whom} except at double the price
  title: |
    The squeeze
    Twice the price
visit.rumour:
  record: "{who} spread a rumour about {whom}"
  recalled: the slander
  story: |
    {who} put a story about, and it grew worse for {whom} with each telling
    {who} started an ugly rumour, and rooms now go quiet around {whom}
    {who} blackened {whom:s} name all over town
    {who} spread a tale about {whom} that people were quick to believe
  title: |
    Talk in the streets
    A bad name
visit.taken:
  record: |
    {who} took someone dear to {about}
    {who} took someone dear to one of the crew
  recalled: the kidnapping
  story: |
    {who} snatched someone dear to {about}
    {who} kidnapped the person whom {about} cared for most
    {who} abducted someone close to {about}
    {who} struck at {about} by carrying off a loved one

    {who} carried off someone whom {whom} cared about
    {who} took someone close to {whom}, and did not trouble to deny it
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
    {who} sent thugs to lie in wait for {whom} in the street
    {who} called {whom} out to fight in the street
    {who} turned out armed, looking for a fight with {whom}
  title: |
    Blades in the street
    Called out by {who}
visit.job:
  always: "yes"
  record: "{who} offered {whom} a job"
  story: |
    {who} came to {whom} with work: good money, and some danger
    {who} had a job that needed doing, and thought of {whom} first
    {who} sent {face:person} to offer {whom} a job
    {who} offered {whom} some well-paid, risky work
  title: An offer from {who}
visit.warning:
  record: "{who} sent {whom} a warning"
  story: |
    {who} sent {whom} a friendly warning: someone is on the way
    {who} slipped {whom} a note, with a warning to take care
    {who} warned {whom} that trouble is coming
    {who} took the trouble to tip {whom} off about a danger ahead
  title: |
    A friendly warning
    Forewarned
visit.gift:
  record: "{who} sent {whom} a gift"
  story: |
    {who} sent {whom} a gift, with their compliments
    {who} sent round a present for {whom}, and asked nothing for it, yet
    {who} made {whom} a handsome present
    A parcel came for {whom}: a gift from {who}
  title: With {who:s} compliments
visit.favour:
  always: "yes"
  record: "{who} asked {whom} for a favour"
  story: |
    {who} asked {whom} for a favour: only a small one, this time
    {who} came to {whom} with a little something that needs doing
    {who} sent {face:person} to ask a favour of {whom}
    {who} wondered whether {whom} might do them a small service
  title: A small favour
visit.introduction:
  record: "{who} made an introduction for {whom}"
  story: |
    {who} put {whom} in touch with someone worth knowing
    {who} put in a word for {whom}, and a closed door opened
    {who} introduced {whom} to a useful friend
    {who} brought {whom} together with a valuable acquaintance
  title: |
    An introduction
    Friends of friends
visit.shelter:
  record: "{who} lent {whom} a safehouse"
  story: |
    {who} handed {whom} the key to a safehouse
    {who} found {whom} a safehouse in which to lie low
    {who} offered {whom} a place to hide, in case of need
    {who} put a safehouse at {whom:s} disposal
  title: A roof and a locked door
visit.tip:
  record: |
    {who} had a secret to tell about {rival}
    {who} had a secret to tell about a rival
  story: |
    {who} drew {whom} aside, with something to whisper about {rival}
    {who} knew something about {rival}, and thought that {whom} should know it too
    {who} passed {whom} a secret about {rival}
    {who} sent {face:person} to {whom} with some dirt on {rival}

    {who} had something to whisper about a rival
    {who} brought {whom} a morsel of gossip
  title: A whisper about {rival}
visit.debt:
  record: |
    {who} paid off a debt of {about:s}
    {who} paid off a debt for one of the crew
  story: |
    {who} quietly paid off what {about} owed
    {who} settled an old debt of {about:s} without being asked
    {who} paid {about:s} creditors, and waved away all thanks
    {who} wiped out a debt that had been hanging over {about}

    {who} settled an old debt for one of {whom}
    {who} paid off one of {whom:s} creditors
  title: A debt wiped out
visit.muscle:
  record: "{who} promised {whom} help in a fight"
  story: |
    {who} promised to send {whom} fighters for the next hour of need
    {who} offered to stand with {whom} when it next comes to blows
    {who} pledged some muscle for {whom:s} next fight
    {who} told {whom} to call on them if it comes to fighting
  title: Friends with cudgels
visit.invitation:
  record: "{who} sent {whom} an invitation"
  story: |
    {who} sent {whom} an invitation, under their own seal
    {who} asked for the pleasure of {whom:s} company
  title: An invitation from {who}
visit.choice:
  always: "yes"
  record: |
    {who} asked {whom} to side with them against {rival}
    {who} asked {whom} to pick a side
  story: |
    {who} told {whom} that it was time to choose: them, or {rival}
    {who} made it plain that {whom} cannot be friends with both them and {rival}

    {who} told {whom} that it was time to pick a side
    {who} wanted to know whose side {whom} would be on
  title: |
    Time to choose
    {who} or {rival}
visit.rescue:
  always: "yes"
  record: "{who} called on {whom} for rescue"
  story: |
    {who} got into real trouble, and sent to {whom} for help
    {who} sent a message in the night, begging {whom} to come at once
    {who} fell into danger, and turned to {whom} for rescue
    A plea for help reached {whom} from {who}
  title: A cry for help
