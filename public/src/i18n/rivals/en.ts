export default {
  "rivals.none": "Finish a game with someone, and it stays here with its review.",
  "rivals.skill": "Your skill",
  "rivals.mean": "Average",
  "rivals.skill.how": "How close your shots were to the best, over your last {games} games.",
  "rivals.games": "Finished games",
  "rivals.gamesWith": "Games with {name}",
  "rivals.everyone": "Show everyone",
  "rivals.stranger": "With a stranger",
  "rivals.unreadable": "This game’s review is damaged.",
};
