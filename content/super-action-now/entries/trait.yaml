all-the-bags-one-trip:
  name: All the Bags, One Trip
  icon: shopping-bag
  under: brawn
  dice: 3d12
  text: Carry any load at all, so long as the alternative is going back for the rest.

jar-opener:
  name: Jar Opener
  icon: mason-jar
  under: brawn
  dice: 2d20
  text: Unscrew lids, hatches and the tops of lighthouses. Somebody will claim they loosened it.

dramatic-entrance:
  name: Dramatic Entrance
  icon: broken-wall
  under: brawn
  dice: 3d12
  text: Arrive through the wall, leaving a hole in your exact shape, right next to the open door.

bottomless-stomach:
  name: Bottomless Stomach
  icon: stomach
  under: brawn
  dice: 3d12
  text: Eat the buffet, the evidence and, if the waiter is slow, the table.

goes-floppy:
  name: Goes Floppy
  icon: sloth
  under: brawn
  dice: 4d12
  text: Resist being moved by becoming a toddler who does not wish to leave the park.

sales-day-elbows:
  name: Sales-Day Elbows
  icon: american-football-player
  under: brawn
  dice: 3d8
  text: Barge through any crowd, scrum or besieging army as if there were half-price towels behind it.

aggressive-hugging:
  name: Aggressive Hugging
  icon: bear-face
  under: brawn
  dice: 4d8
  text: Grab, squeeze and wrestle, all with real affection. That noise was probably just their glasses.

load-bearing-head:
  name: Load-Bearing Head
  icon: anvil-impact
  under: brawn
  dice: 2d20
  text: Shrug off whatever falls on you from above. The anvil usually needs a lie-down.

read-half-the-manual:
  name: Read Half the Manual
  icon: rule-book
  under: brains
  dice: 3d8
  text: Start any machine ever built. Stopping it was in the second half.

small-print:
  name: Small Print
  icon: scroll-unfurled
  under: brains
  dice: 3d12
  text: Find the loophole in anything that is written down. The sign only says *keep* off the grass.

curtain-twitcher:
  name: Curtain Twitcher
  icon: binoculars
  under: brains
  dice: 4d8
  text: Notice everything that is none of your business. That's the third ninja at number twelve this week.

dinosaur-facts:
  name: Dinosaur Facts
  icon: dinosaur-rex
  under: brains
  dice: 3d20
  text: Know everything about dinosaurs, and tell people until they give in or run away.

needlessly-evil-plan:
  name: Needlessly Evil Plan
  icon: mad-scientist
  under: brains
  dice: 4d8
  text: Scheme your way to anything, provided that the scheme has eleven steps and a shark.

flat-pack-whisperer:
  name: Flat-Pack Whisperer
  icon: screwdriver
  under: brains
  dice: 2d12
  text: Assemble anything from a wordless diagram. The piece left over is ticking.

speaks-pigeon:
  name: Speaks Pigeon
  icon: dove
  under: brains
  dice: 2d20
  text: Question any pigeon. They see everything, and they will talk for crumbs.

confidently-wrong:
  name: Confidently Wrong
  icon: graduate-cap
  under: brains
  dice: 3d8
  text: Win arguments with facts you have just invented, as Napoleon did on the Moon.

tactical-fleeing:
  name: Tactical Fleeing
  icon: run
  under: finesse
  dice: 4d8
  text: Leave so fast that a cloud in your shape stays behind to finish the sentence.

pie-sniper:
  name: Pie Sniper
  icon: pie-slice
  under: finesse
  dice: 3d20
  text: Hit any face with any pudding, allowing for wind, distance and meringue.

loud-tiptoe:
  name: Loud Tiptoe
  icon: footsteps
  under: finesse
  dice: 3d8
  text: Sneak past anyone, although each step goes *plink* on a xylophone.

trolley-racer:
  name: Trolley Racer
  icon: shopping-cart
  under: finesse
  dice: 3d12
  text: "[Drive](plain:) anything that has wheels and was never meant to have a driver."

sticky-fingers:
  name: Sticky Fingers
  icon: honey-jar
  under: finesse
  dice: 3d8
  text: Pinch a watch, a wig or the chair that someone is sitting on. It's mostly jam.

meant-to-do-that:
  name: Meant to Do That
  icon: acrobatic
  under: finesse
  dice: 2d12
  text: "[Turn](plain:) any fall into gymnastics. Four flights of stairs, one wheelie bin, arms up, smile."

hides-behind-lamps:
  name: Hides Behind Lamps
  icon: bed-lamp
  under: finesse
  dice: 2d20
  text: Vanish behind anything much thinner than you are. Behind a wall, you stick out.

competitive-knitting:
  name: Competitive Knitting
  icon: yarn
  under: finesse
  dice: 3d12
  text: Knit a ladder, a net or a snug cosy for an enemy, while the enemy is still talking.

just-disappointed:
  name: Just Disappointed
  icon: despair
  under: personality
  dice: 3d12
  text: Make wrongdoers feel dreadful with one small sigh. You had expected better of that volcano.

get-me-the-manager:
  name: Get Me the Manager
  icon: ringing-bell
  under: personality
  dice: 3d12
  text: Complain your way to the top of anything. The ocean has a manager. You'll wait.

enormous-wet-eyes:
  name: Enormous Wet Eyes
  icon: basset-hound-head
  under: personality
  dice: 3d12
  text: Beg without a word. Somewhere, a tiny violin gets its coat on.

villainous-laugh:
  name: Villainous Laugh
  icon: imp-laugh
  under: personality
  dice: 2d12
  text: Terrify a room, with thunder. It is the only laugh you have, which is awkward at christenings.

outdoor-voice:
  name: Outdoor Voice
  icon: shouting
  under: personality
  dice: 4d8
  text: Persuade, command or comfort people AT A VOLUME THAT MOVES FURNITURE.

definitely-an-adult:
  name: Definitely an Adult
  icon: fedora
  under: personality
  dice: 3d12
  text: Pass as a normal grown-up by saying “mortgage” and making a noise when you sit down.

no-after-you:
  name: No, After You
  icon: shaking-hands
  under: personality
  dice: 2d20
  text: Be so polite in a doorway that the other person goes first. Works on trapdoors.

endless-anecdote:
  name: Endless Anecdote
  icon: talk
  under: personality
  dice: 4d8
  text: Pin anyone to the spot with the story of your trip to Swindon. It was a Tuesday. No, a Wednesday.

interpretive-dance:
  name: Interpretive Dance
  icon: ballerina-shoes
  under: talent
  dice: 3d8
  text: Express anything through movement, including grief, autumn and your postcode.

beginners-luck:
  name: Beginner's Luck
  icon: horseshoe
  under: talent
  dice: 2d12
  text: Win at a game or sport, the first time that you ever play it. Is the little horse allowed to do that?

balloon-architect:
  name: Balloon Architect
  icon: balloon-dog
  under: talent
  dice: 3d12
  text: "[Twist](plain:) up a working bicycle, bridge or barrister. Keep it away from hedgehogs."

recorder-grade-one:
  name: Grade One Recorder
  icon: flute
  under: talent
  dice: 3d20
  text: Play “Three Blind Mice” until your demands are met.

party-magic:
  name: Party Magic
  icon: magick-trick
  under: talent
  dice: 3d8
  text: Is *this* your card? Is this your rabbit? Is this your grandad? No? Then whose is it?

suspicious-baking:
  name: Suspicious Baking
  icon: cupcake
  under: talent
  dice: 4d12
  text: 'Bake anything into a cake: a file, a ladder, a small getaway driver.'

award-winning-faint:
  name: Award-Winning Faint
  icon: drama-masks
  under: talent
  dice: 2d20
  text: Collapse so beautifully that all other business stops. You have been known to take an encore.

ominous-prophecy:
  name: Ominous Prophecy
  icon: crystal-ball
  under: talent
  dice: 2d8
  text: Foretell doom in rhyme. It comes true, but smaller, and often involves a sock.
