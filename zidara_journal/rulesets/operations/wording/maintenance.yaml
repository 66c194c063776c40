# The Maintenance operations, and upkeep. docs/internals.md gives the format.
earn wealth.won:
  record: |
    {who} worked for profit: +{points} on the income roll
    {who} worked for profit
  story: |
    With {pending:the plan} still to pay for, {who} put every hand to paying work, and did well
    {who} had a profitable {round}, which will help to pay for {pending:their plan}
    {who} did good business, and will have more to spend on {pending:their plan}
    {who} spent the {round} raising money, which {pending:their plan} will need
    {who} took on extra work to fund {pending:their plan}, and it paid
    Trade was brisk for {who}, which is good news for {pending:their plan}

    {who} saw to business, and did well
    {who} had a profitable {round}
    {who} spent the {round} filling the strongbox
    {who} found trade brisk
  title: |
    Good business for {who}
    Counting the takings
earn wealth.lost:
  record: "{who} worked for profit, and made none"
  story: |
    With {pending:the plan} still to pay for, {who} went after profit, but business was slack
    {who} earned less than they had hoped, which will not help {pending:their plan}
    {who} tried to raise extra money for {pending:their plan}, and found no takers
    {who} looked for work to fund {pending:their plan}, but there was none to be had

    {who} found paying work hard to come by
    {who} earned less than they had hoped
  title: Lean times for {who}
improve secrecy.won:
  record: |
    {who} improved their secrecy: +{points} against spies
    {who} improved their secrecy
  story: |
    {who} changed the locks and the passwords, and will be harder to spy on
    {who} weeded out their loose tongues, so spies will have a harder time
    {who} burned their old papers and posted a guard, which should keep spies out
    {who} learned to keep their business to themselves
  clause: |
    {who} tightened their guard
    {who} grew harder to spy on
  title: Closed doors
improve secrecy.lost:
  title: Loose tongues
  record: "{who} failed to improve their secrecy"
  story: |
    {who} tried to tighten security, but their people still talk too freely
    {who} changed the passwords, which were all over town within the week
    {who} set new rules against loose talk, and no one kept them
    {who} hunted for leaks, and stopped none of them
    {who} tried to keep their affairs closer, and the gossip went on as before
    {who} posted a guard on their meetings, and word got out all the same
publicity.won:
  record: |
    {who} sought publicity: +{points} to an attribute this {round}
    {who} sought publicity
  story: |
    {who} made sure of being seen at the Ruler’s side, and people noticed
    {who} courted the crowds, and won a {round} of public favour
    {who} put on a show for the town, and for now everyone is talking about them
    {who} made some well-timed speeches, and won the public over for a while
  clause: |
    {who} basked in the Ruler’s favour
    {who} courted the crowds
  title: "{who} in the public eye"
publicity.lost:
  title: Empty squares
  record: "{who} sought publicity, and got none"
  story: |
    {who} went after public favour, and made speeches to half-empty squares
    {who} put on a show to win the people over, and hardly anyone came
    {who} tried to get themselves talked about, and no one took any notice
    {who} spent the {round} courting the public, who had other things on their minds
  clause: |
    {who} failed to draw a crowd
    {who} sought publicity without success
recruitment.won:
  record: |
    {who} recruited, and {points} joined
    {who} recruited
  story: |
    {who} opened the rolls, and gained {points:words} in all
    {who} went looking for members, and found {points:words}
    {who} sent {face:person} round the taverns for recruits, and signed up {points:words}
    {who} held a recruiting drive, which brought in {points:words}

    {who} opened the rolls to new members
    {who} went looking for members, and found them
  clause: |
    {who} swore in new members
    {who} added to their numbers
    {who} took on a few more hands
    {who} found some willing recruits
  title: New faces among {who}
  clause healing: |
    {who} filled some of the gaps left by [{harm}]
    {who} found recruits to replace those lost in [{harm}]
recruitment.lost:
  title: No takers for {who}
  record: "{who} failed to recruit"
  story: |
    {who} beat the drum for recruits, and no one came
    {who} looked for new members in vain
    {who} opened the rolls, and not one new name went on them
    {who} went round the taverns for recruits, and came back alone
  clause: |
    {who} found no one willing to join
    {who} failed to win any recruits
relieve tension.won:
  record: |
    {who} relieved tension, which fell by {points}
    {who} relieved tension
  story: |
    {who} heard out the grumblers, and tempers cooled
    {who} got their quarrelling members round one table
    {who} had {face:person} talk to the malcontents, and the mood improved
    {who} took time to patch up their own differences
  clause: |
    {who} patched up a quarrel of their own
    {who} calmed their ranks
    tempers cooled in {who:s} ranks
    {who} made peace among themselves
  title: Cooler heads in {who:s} ranks
  clause healing: |
    {who} calmed their ranks after [{harm}]
    {who} smoothed over [{harm}]
relieve tension.lost:
  title: Hard words in {who:s} ranks
  record: "{who} failed to relieve tension"
  story: |
    {who} tried to calm the ranks, to no effect
    {who} called a meeting to clear the air, and it ended in shouting
    {who} tried to settle their own quarrels, but no one would give an inch
    {who} spent the {round} on their members’ grievances, and resolved none
  clause: |
    {who} went on bickering
    the grumbling went on in {who:s} ranks
  clause healing: |
    {who} failed to calm their ranks after [{harm}]
    {who} went on quarrelling over [{harm}]
earn capital:
  title: Laying in stores
  record: "{who} laid in stores"
  story: |
    {who} turned some of their coin into stores, for use later
    {who} spent the {round} stocking up against a harder day
    {who} bought in supplies, to be ready for whatever comes
    {who} put some of their money into goods that will keep
  clause: |
    {who} filled their storehouses
    {who} laid in supplies
earn capital.influence:
  title: Friends in the right places
  story: |
    {who} spent the {round} buying influence
    {who} put money into winning friends in high places
    {who} laid out coin on dinners and gifts, and gained influence by it
    {who} paid well to be owed a few favours
  clause: |
    {who} bought themselves some influence
    {who} added to their influence
earn capital.labor:
  title: Hands for hire
  story: |
    {who} hired labourers for the work ahead
    {who} signed up a gang of workers, to be called on when needed
    {who} paid to have willing hands at the ready
    {who} spent the {round} taking on labour
  clause: |
    {who} hired labourers
    {who} took on some workers
earn capital.magic:
  title: A store of magic
  story: |
    {who} stocked up on magic
    {who} spent good coin on scrolls and charms
    {who} bought in some magic, to be ready for whatever comes
    {who} put money into a store of magical supplies
  clause: |
    {who} laid in some magic
    {who} bought magical supplies
capital: {record: "They gained {points} {capital}"}
reduce upkeep:
  record: "{who} invested in property"
  story: |
    {who} bought property, and will live more cheaply for it
    {who} put their savings into buildings, to save on rent
    {who} invested in buildings of their own, which will cut their running costs
    {who} spent some money now to lower their bills for good
  clause: |
    {who} put their spare money into property
    {who} trimmed their running costs
    {who} bought a hall that they had been renting
    {who} made a prudent investment
  title: A sound investment
upkeep fell: {record: Upkeep fell by 1}
lobby.won:
  record: "{who} lobbied {leader}"
  story: |
    {who} won the ear of {leader}, {person:person}, and can count on some help when it matters
    {who} had a useful hour with {leader}, {person:person}, who promised to back their next venture
    {who} made their case to {leader}, {person:person}, and came away with a promise of support
    {who} dined with {leader}, {person:person}, who agreed to lend a hand

    {who} got a promise of help out of {leader}
    {who} found a friend in {leader}
  clause: |
    {who} won the ear of {leader}
    {who} had a word with {leader}
  title: A word with {leader}
lobby.lost:
  title: Waiting on {leader}
  record: "{who} lobbied {leader}, and gained nothing"
  story: |
    {who} went to {leader}, {person:person}, for backing, and never got past the anteroom
    {who} sought the help of {leader}, {person:person}, who was always out when they called
    {who} lobbied {leader}, {person:person}, who listened politely and promised nothing
    {who} asked {leader}, {person:person}, for support, and got none

    {who} went to {leader} for backing, and never got past the anteroom
    {who} sought the help of {leader}, who was always out when they called
  clause: |
    {who} failed to get a hearing from {leader}
    {leader} had no time for {who}
backing: {record: "It is worth +{points} on one check"}

upkeep: {record: "{who} paid {wp} WP in upkeep"}
income: {record: "{who} took in {wp} WP"}
dues: {record: "{who} and {whom} each paid {wp} WP to keep their alliance"}
lapsed: {record: "{move} lapsed: {who} couldn’t pay for it, or it was no longer possible"}
arrears:
  record: "{who} paid {wp} WP in upkeep, and fell {short} short"
  story: |
    {who} could not meet their bills, and the members noticed
    {who:s} people went unpaid
    {who} came up short on the rent
    {who} had more creditors than coin
  again: |
    {who} fell behind with the bills [again]
    There was [still] no money to pay {who:s} people
  clause: |
    {who} left bills unpaid
    {who} ran out of money
  title: |
    Bills unpaid
    Empty coffers for {who}
unrest.won:
  record: "{who} came close to splitting, but held together"
  story: |
    {who} came within a vote of splitting, and somehow held together
    There was open talk of a split among {who}, but no one walked out
    {who} looked over the edge of a schism, and stepped back
    The quarrels within {who} nearly tore them in two
  title: |
    {who} close to breaking
    Holding {who} together
unrest.lost:
  record: |
    {who} split, and those who left became {whom}
    {who} split
  world: |
    {who} split, and those who left became {whom}
    {who} split
  story: |
    The quarrels came to a head and {who} split; those who walked out now call themselves {whom}
    {who} tore in two, and out of the wreck came {whom}
    Part of {who} broke away, and became {whom}
    The malcontents among {who} left in a body, and founded {whom}

    {who} split down the middle
    A schism rent {who}
  title: |
    Schism in {who:s} ranks
    The birth of {whom}
