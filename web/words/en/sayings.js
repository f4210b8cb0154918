/** @type {typeof import("../ja/sayings.js").sayings} */
// biome-ignore format: a character to a line
export const sayings = {
  "10kyu": ["Let’s get rolling!", "Rice one!", "Oh, where was it?", "I won? Let’s go again!", "You got me. Snack time?"],
  "9kyu": ["No need… to rush…", "Found it… at last…", "I forgot on the way…", "Slow and steady…", "My… you’re quick…"],
  "8kyu": ["Hello! Have we met?", "Blub! Caught one!", "It just swam off.", "I won? Won what?", "You scooped me!"],
  "7kyu": ["Up bright and early!", "Cluck! That’s mine!", "Oh, feathers!", "Something to crow about!", "Well, I’m all ruffled."],
  "6kyu": ["Small, but speedy!", "Squeak! Got it!", "Hard cheese for me.", "Won by a whisker!", "Back to my hole, then."],
  "5kyu": ["I’m good at finding things.", "One for my cheeks!", "I buried it right here!", "That’s winter sorted.", "You found my whole stash!"],
  "4kyu": ["Step right up!", "One pair, coming up!", "My arms got tangled.", "Come again soon!", "Eight arms weren’t enough."],
  "3kyu": ["Don’t let me fool you.", "Pom, poko, pom!", "Oops, only a leaf.", "A drum roll on my belly!", "You saw right through me."],
  "2kyu": ["Let us keep it cool.", "Smooth as ice.", "Pardon me, I slipped.", "A cool head wins.", "I must go and cool off."],
  "1kyu": ["Nobody crosses my river!", "Easy as swimming!", "Swept downstream!", "Cucumbers all round!", "You’ve left me high and dry."],
  "1dan": ["Black belts start here.", "Snatched it!", "Even monkeys fall.", "Top of the tree!", "You made a monkey of me."],
  "2dan": ["Let us see who blinks.", "Patience pays.", "Down seven times, up eight.", "My wish is granted.", "Toppled! But I bounce back."],
  "3dan": ["Shall we play, my dear?", "Just as I foresaw.", "Oh my, was I tricked?", "Better luck next moon.", "Outfoxed, I declare."],
  "4dan": ["You won’t see me coming.", "A silent strike!", "A decoy!", "And now I vanish.", "You have trained well."],
  "5dan": ["I won’t go easy on you!", "Gahaha! Smashed it!", "Grr! Who moved it?", "Gahaha! Ogres rule!", "Even ogres cry, you know."],
  "6dan": ["Hush. The snow is falling.", "Two flakes alike.", "Lost in the blizzard.", "Spring is still far off.", "Ah, I think I’m melting."],
  "7dan": ["So you climbed my mountain.", "I see a thousand miles.", "My nose was in the way.", "Train, and climb again.", "My nose is out of joint."],
  "8dan": ["The exam will now begin.", "Just as I calculated.", "Hoo, how curious.", "You may resit at any time.", "Full marks. Well done."],
  "9dan": ["I guard the last gate.", "More for my hoard.", "Once in a thousand years!", "The gate stays shut.", "Splendid. Rise to the sky."],
  master: ["Memory alone is not enough.", "The time was ripe.", "That too is a move.", "A fine game. Thank you.", "Today, you were the teacher."],
};
