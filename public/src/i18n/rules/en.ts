export default {
  "rules.aim": "The aim",
  "rules.aim.text":
    "Each of you hides a fleet on a {size}\u00a0×\u00a0{size} grid. Sink your opponent’s before they sink yours.",
  "rules.setup": "Setting up",
  "rules.setup.text":
    "Place your ships, longest first, across or down. Together they fill {cells}. Keep this screen away from your opponent.",
  "rules.legal": "Legal moves",
  "rules.legal.text":
    "Place a ship across or down, wholly on the grid. Two ships may meet at a corner. On your turn, fire at any cell that you have not tried.",
  "rules.illegal": "Illegal moves",
  "rules.illegal.text":
    "A ship never lies diagonally, off the grid, over another or against its side. You cannot fire at a cell twice, and a tap on your own grid fires nothing.",
  "rules.placed": "A 3-cell ship on {cells}",
  "rules.corner": "Corners may meet",
  "rules.side": "Two ships share a side",
  "rules.overlap": "Another ship over {cells}",
  "rules.edge": "A 4-cell ship from {cells} leaves the grid",
  "rules.controls": "Controls",
  "rules.controls.text":
    "Tap a cell to start the next ship there. Rotate turns it, and Undo takes back the last change. Drag a ship to move it. With all of them down, tap one to turn it, then confirm.\nOn a keyboard, the arrows move, Enter places or fires, and R rotates.",
  "rules.turn": "A turn",
  "rules.turn.text":
    "Tap a cell on your opponent’s grid. A hit is red, and a miss is white. {rule}\nA ship sinks when all its cells are hit, and only then do you see it. The cells beside it turn dark: ships never share a side, so those are empty.",
  "rules.miss": "A miss at {cells} is white, and the turn passes",
  "rules.wreck": "Hit all of {cells} to sink and reveal it",
  "rules.winning": "Winning",
  "rules.winning.text":
    "The first to {hits} wins. There is no draw. Resigning is a loss, but losing your connection is not: come back and play on. The host fires first, then you take turns to start each rematch.",
  "rules.advice": "Advice",
  "rules.advice.text":
    "Spread your ships over different rows and directions.\nSearch in a pattern that covers the grid. After a hit, try the four cells beside it, and watch the sunk counter to know when the chase is over.",
  "rules.inviting": "Inviting",
  "rules.inviting.text":
    "Create a room, then send its link, show its QR code or read out its code. Your friend only types a name. Anyone else with the code can watch, and sees no hidden ship.",
  "rules.apart": "Never online together?",
  "rules.apart.text":
    "Choose “Take your time”. A turn lasts until its fifth miss, so a game is about seven turns each. The game waits for you, and shows you the turn that you missed.\nHome’s menu turns on notices, and moves your games to another browser.",
  "rules.strangers": "Finding an opponent",
  "rules.strangers.text":
    "With no friend at hand, press Party, then Find an opponent, to play whoever else is looking. The game is classic, with a clock of 30 seconds, and it names you both.",
  "rules.party": "A tournament",
  "rules.party.text":
    "In a group game, the organiser can choose a tournament instead. Each match opens by itself, and whoever does not come to it loses. Win and you go on; lose and you can watch, or play a friendly.",
  "rules.twoPlayers": "Two players, one device",
  "rules.twoPlayers.text":
    "Each places a fleet while the other looks away. In battle only your shots show, so the device can lie between you. It needs no connection.",
  "rules.challenge": "The challenge",
  "rules.challenge.text":
    "Hide one fleet, and send its link to a group. Up to 64 people hunt it, once each, whenever they like, with no clock. The fewest shots wins.\nEach hunter’s copy is turned or mirrored, so a friend’s screen gives little away. Whoever hid the fleet sees the table and every hunt.",
  "rules.daily": "The daily puzzle",
  "rules.daily.text":
    "Each day, everyone gets the same hidden fleet. The number beside each row and column counts its ship cells, and logic alone finds them all. Mark water with the pencil, which never fires.\nYou get three stars with no miss or hint, two with one or two of them, and one for finishing. Play every day to keep your streak.",
  "rules.voyage": "The voyage",
  "rules.voyage.text":
    "Sail Ibn Majid’s route through six ports. Each has five tasks, and ends in a duel with a captain who has a habit to discover. One star opens the next task, and your stars give you a rank.",
  "rules.quick.text": "A grid of {size}\u00a0×\u00a0{size}, with ships of {ships} cells. The rules are the same.",
  "rules.arsenal.text":
    "You have each weapon once a game, in place of a shot. Choose it, tap a cell to aim, then press the green button. Your opponent sees all that it shows.",
  "rules.sonar": "Counts the ship cells in a 3\u00a0×\u00a03 square, hit or not. It does no damage.",
  "rules.torpedo": "Runs along a row from its first column, firing at each untried cell until it hits.",
  "rules.barrage": "Fires at a cell and the four beside it, skipping any that you have tried.",
  "rules.clock": "The clock",
  "rules.clock.text":
    "There is no clock unless the host chooses one. It starts once you are both online, and gives four times as long for placing.\nTime never loses you the game. When it runs out, the clock places your fleet at random, or fires one shot for you as the easy computer would.\nRun out twice in a row, and it fires for you at once until you press Take the helm. If it is playing for both of you, a game between friends pauses, and one between strangers is played to its end.",
  "rules.raid": "A raid",
  "rules.raid.text":
    "Press Party, then Group game, on a TV or a phone. Up to 64 players scan its QR code. In each round, everyone hunts the same three ships with 30 shots, on a grid that is turned or mirrored for each of them.\nA hit scores 100, and a sinking 200 more. Sink all three, and each shot left adds 50. The last round counts double. A latecomer plays at once.",
};
