export default {
  "about.nav": "Pages",
  "about.playComputer": "Play the computer now",
  "about.startParty": "Start a game for the class",
  "about.home.summary":
    "Play Battleship online with a friend, a whole class or alone. Send a link and play in the browser: free, with no account and no download.",
  "about.friend.text":
    "Create a room, and send its link or show its QR code. Your friend types a name, you each hide a fleet, and the battle begins. A classic game takes about seven minutes, and a quick one three.",
  "about.party.text":
    "Put one QR code on a TV, and up to 64 people join from their phones. In a raid everyone fires at once, and nobody is ever out. There is a knockout tournament too.",
  "about.solo.text":
    "Solve a daily puzzle that needs no guess, sail a voyage of 30 tasks, or play the computer at three levels. After one visit, they all work offline.",
  "about.safe": "A game is never lost",
  "about.safe.text":
    "Lock your phone, reload or lose your connection, and your seat is kept. A game with no clock waits where you left it. A hidden ship is never sent to your opponent’s phone.",
  "about.rules": "How to play Battleship",
  "about.rules.summary": "The rules of Battleship, with pictures: how to place your ships, fire, sink a fleet and win.",
  "about.teachers.link": "For teachers",
  "about.teachers": "Battleship for a class",
  "about.teachers.summary":
    "Up to 64 pupils play at once from one QR code, with no accounts, no chat and no advertising.",
  "about.need": "What you need",
  "about.need.text":
    "A screen that the class can see, and a phone, tablet or computer for each pupil or pair. All need a recent browser and a connection.",
  "about.steps": "In three steps",
  "about.steps.text":
    "Press the button above on the shared screen, and show the QR code.\nPupils scan it, or type the room’s code, and give a first name or a nickname.\nChoose 10, 20 or 30 minutes, and start. Everyone fires at once, nobody is out, and each pupil ends with an award.",
  "about.control": "You stay in charge",
  "about.control.text":
    "You can remove any name, close the game to newcomers, pause between rounds, allow slower players more time, and stop when the bell rings. A pupil who comes late plays at once.",
  "about.learn": "What it practises",
  "about.learn.text":
    "Coordinates, searching with a plan, and chance. After each round, a map shows where the class fired, to discuss. The daily puzzle is pure deduction.\nFor pupils who do not read Latin letters, a setting in the menu shows the columns in Arabic. Turn it on for each device, and for the shared screen.",
  "about.privacy": "Privacy",
  "about.privacy.summary": "No account, no cookie, no advertising and no tracker. This is what the game keeps.",
  "about.server": "On the server",
  "about.server.text":
    "An online game keeps the names that players type, how they chose to be addressed, their fleets, shots and scores, and a fingerprint of each browser’s key to its seat. By default it is deleted 30 days after its last change, though a rare fault can leave one stored. A log of failures has room codes, and no names.\nThe game stores no IP address. It runs on Cloudflare, which sees each request, and whose backups may outlast a deletion. The site’s operator can read stored games, and may count games per day, with no names.",
  "about.browser": "In your browser",
  "about.browser.text":
    "Your name, settings, keys to your games, results and solo games stay in your browser, with a copy of the game for offline play. Clearing this site’s data removes them all. An opponent’s browser keeps your name and the games that you played together.",
  "about.others": "What others see",
  "about.others.text":
    "Anyone with a game’s link or its code can see the players’ names, how they chose to be addressed, and their shots, but no hidden ship. A stranger sees only a name that the game gives you. There is no chat, only six fixed reactions.",
  "about.push.text":
    "They are off until you turn them on. Each game then keeps an address at your browser’s push service, which delivers the notices and cannot read them. It learns which site sends them, and when.",
};
