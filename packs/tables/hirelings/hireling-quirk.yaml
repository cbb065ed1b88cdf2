name: Hirelings' Quirks
icon: conversation
formula: 1d20
description: <p>Rolled for each applicant who is looking for work.</p>
rows:
  - range: [1, 1]
    name: Hymns
    text: Hums psalms when afraid, and is often afraid.
  - range: [2, 2]
    name: Accounts
    text: Keeps a tally of every farthing owed, on a notched stick.
  - range: [3, 3]
    name: Lucky tooth
    text: Wears a hanged man's tooth, and kisses it before each door.
  - range: [4, 4]
    name: Cousin
    text: Has a cousin in every town, and owes money to most of them.
  - range: [5, 5]
    name: Early riser
    text: Is up an hour before dawn, and sees to it that everyone knows.
  - range: [6, 6]
    name: Sworn off
    text: Has sworn off drink for good, most recently on Tuesday.
  - range: [7, 7]
    name: Almanac
    text: Will begin nothing without asking an almanac that is nine years old.
  - range: [8, 8]
    name: Namer
    text: Gives a name to every beast and tool, and mourns them when they are lost.
  - range: [9, 9]
    name: Deserter
    text: Crosses the street at the sound of a drum.
  - range: [10, 10]
    name: Onions
    text: Eats a raw onion each morning against the plague.
  - range: [11, 11]
    name: Sleep-talker
    text: Talks while asleep, in what a priest once said was Latin.
  - range: [12, 12]
    name: Betrothed
    text: Is saving up to marry, and shows everyone the same lock of hair.
  - range: [13, 13]
    name: Last master
    text: Speaks fondly of three former masters, all of whom died underground.
  - range: [14, 14]
    name: Honest
    text: Cannot tell a lie, even when kicked on the ankle.
  - range: [15, 15]
    name: Dice
    text: Will wager a day's pay on which of two raindrops falls first.
  - range: [16, 16]
    name: Cook
    text: Can make a fair supper out of anything, and will not say what.
  - range: [17, 17]
    name: Left ear
    text: Is deaf in whichever ear is nearer to an order.
  - range: [18, 18]
    name: Pamphlets
    text: Expects the world to end by spring, and wants paying weekly.
  - range: [19, 19]
    name: Good boots
    text: Owns a pair of very fine boots, and changes the subject.
  - range: [20, 20]
    name: Steps
    text: Counts every stair aloud, and has twice found one more on the way back.
