# Might

titan-strength:
  name: Titan Strength
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: weight-lifting-up
  text: You have to remember to be gentle with doors, cars and small bridges.
  broad: Lift it, bend it, throw it, rip it off its hinges.
  focused: Hold up something that is about to collapse.
  block: "**Grappling.** No hold is strong enough."

chrome-skin:
  name: Chrome Skin
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: metal-golem-head
  text: One deep breath, and you are mirror-bright steel from head to toe.
  broad: Wade through fire, walls and angry machinery.
  focused: Step in front of a shot meant for someone else.
  block: "**Punching.** Fists just go clang."

fifty-feet-tall:
  name: Fifty Feet Tall
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: giant
  text: The costume stretches. Nobody has ever worked out how.
  broad: Stride over traffic, reach rooftops, loom.
  focused: Pluck one vehicle off the road or out of the sky.
  block: "**Attacking from above.** There is no above."

quake-stomp:
  name: Quake Stomp
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: quake-stomp
  text: Seismologists keep a map of your bad moods.
  broad: Shake, split and tilt the ground. Feel what moves on it.
  focused: Knock a whole gang off its feet.
  block: "**Charging in.** The ground bucks you off."

rubber-limbs:
  name: Rubber Limbs
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: boxing-glove-surprise
  text: You have not left the sofa to fetch anything in years.
  broad: Stretch, squeeze, bounce and tie people in knots.
  focused: Become a trampoline under someone falling.
  block: "**Throwing things.** They bounce right back."

never-stay-down:
  name: Never Stay Down
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: healing
  text: Bones knit and bruises fade before the dust has settled.
  broad: Outlast any brawl, poison, blaze or long drop.
  focused: Walk into a lethal room and turn off the switch.
  block: "**Cutting and biting.** Wounds close at once."

thunder-hammer:
  name: Thunder Hammer
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: thor-hammer
  text: It fell from a clear sky with your name already on the handle.
  broad: Smash, hurl, parry, and hang on as it flies.
  focused: Break any lock, chain or gate with one blow.
  block: "**Shielding.** The hammer breaks any guard."

diamond-claws:
  name: Diamond Claws
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: triple-claws
  text: Ten glittering edges. You get through a lot of gloves.
  broad: Slash, climb, dig and make a point in an argument.
  focused: Cut a neat doorway in a solid wall.
  block: "**Tying up.** Every bond is shredded."

every-martial-art:
  name: Every Martial Art
  subtitle: Might
  tags: [might]
  colour: "#d62d20"
  icon: high-kick
  text: A thousand old masters live in your muscles, all offering advice.
  broad: Throw, dodge, sneak and read a fighter's next move.
  focused: Disarm someone before they see you move.
  block: "**Close combat.** Every move has a counter."

# Energy

borrowed-lightning:
  name: Borrowed Lightning
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: tesla-coil
  text: Pull the charge out of anything that hums, and keep it under your skin.
  broad: Ride wires, wake machines, throw sparks.
  focused: Drain one device stone dead.
  block: "**Using gadgets.** The batteries go flat."

living-bonfire:
  name: Living Bonfire
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: fire-silhouette
  text: You burn like a refinery and never singe an eyebrow.
  broad: Hurl flames, weld girders, soar on the updraught.
  focused: Breathe in a blaze and leave the building cold.
  block: "**Grappling.** Too hot to hold."

cold-snap:
  name: Cold Snap
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: ice-spell-cast
  text: Winter follows you about like a large, loyal dog.
  broad: Conjure ice ramps, walls, slides and shackles.
  focused: Freeze moving water solid, mid-splash.
  block: "**Running.** The floor is sheet ice."

laser-glare:
  name: Laser Glare
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: bolt-eye
  text: Looks can kill. Yours are usually set to toast.
  broad: Blast, dazzle, solder and signal for miles.
  focused: Slice one cable or hinge from any distance.
  block: "**Throwing things.** They are shot down."

force-bubbles:
  name: Force Bubbles
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: bubbles
  text: They look like soap. They stop like a bank vault.
  broad: Shield crowds, plug leaks, roll through trouble.
  focused: Seal one explosion inside a bubble.
  block: "**Shooting.** Blasts slide off the bubble."

magnetic-personality:
  name: Magnetic Personality
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: magnet
  text: People like you. Cutlery adores you.
  broad: Pull, fling and fold anything made of iron.
  focused: Snatch every gun in the room at once.
  block: "**Using weapons.** They leap from your hand."

sonic-shout:
  name: Sonic Shout
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: sonic-shout
  text: Banned for life from every library and karaoke bar in town.
  broad: Stun thugs, rattle walls, call across the city.
  focused: Hit the one note that shatters glass or crystal.
  block: "**Talking.** Nobody can hear a word."

pocket-sun:
  name: Pocket Sun
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: sun
  text: You swallowed a very small star. It seems happy there.
  broad: Light the dark, warm the frozen, fuel engines.
  focused: Blind every foe with one flash of noon.
  block: "**Taking aim.** The glare is blinding."

gravity-dial:
  name: Gravity Dial
  subtitle: Energy
  tags: [energy]
  colour: "#1f5fd0"
  icon: gravitation
  text: Down is wherever you say it is.
  broad: Make things light, heavy or inclined to fall sideways.
  focused: Pin one foe to the floor under their own weight.
  block: "**Flying and leaping.** You weigh ten tonnes."

# Motion

blur-of-speed:
  name: Blur of Speed
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: wingfoot
  text: The world is a photograph, and you are late for something in it.
  broad: Outrun, outpunch and search a street in seconds.
  focused: Carry everyone out of a room before the bang.
  block: "**Chasing.** You are always a step behind."

up-and-away:
  name: Up and Away
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: sprint
  text: One day you tripped on the stairs and never landed.
  broad: Soar, swoop, scout and dogfight among the towers.
  focused: Catch someone a moment before the pavement does.
  block: "**Close combat.** The fight is out of reach."

blink-step:
  name: Blink Step
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: teleport
  text: Here. Pop! There. A faint smell of burnt toffee.
  broad: Hop past guards, over gaps and behind punches.
  focused: Swap places with a hostage.
  block: "**Grappling.** Pop! Your arms are empty."

ghost-walk:
  name: Ghost Walk
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: ghost
  text: Solid matter is more of a suggestion.
  broad: Drift through walls, floors and flying fists.
  focused: Reach inside a machine and take out one part.
  block: "**Punching.** Your fist goes straight through."

skyline-swing:
  name: Skyline Swing
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: grapple
  text: A mile of silver line and no respect for traffic lights.
  broad: Swing, snare, trip and drop in through skylights.
  focused: Lash a runaway vehicle to something solid.
  block: "**Flying and leaping.** Lines web the sky."

gecko-grip:
  name: Gecko Grip
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: gecko
  text: Every room has six floors, if you are open-minded.
  broad: Scale towers, cling to jets, lurk on ceilings.
  focused: Grab hold of one thing and never be shaken off.
  block: "**Pushing and lifting.** Everything sticks fast."

any-door-anywhere:
  name: Any Door, Anywhere
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: doorway
  text: Your front-door key fits every doorway, and they all connect.
  broad: Make short cuts, ambushes and sudden exits.
  focused: Open a way home for a trapped crowd.
  block: "**Breaking in.** Every way in leads back out."

human-cannonball:
  name: Human Cannonball
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: human-cannonball
  text: Take-off is perfect. You are still working on landings.
  broad: Launch, ricochet and scatter goons like skittles.
  focused: Ram one flying thing out of the sky.
  block: "**Building barriers.** They are smashed flat."

ten-second-rewind:
  name: Ten-Second Rewind
  subtitle: Motion
  tags: [motion]
  colour: "#d96500"
  icon: backward-time
  text: You have read this card before. It went better this time.
  broad: Retry a leap, a guess or a badly chosen word.
  focused: Undo the press of a big red button.
  block: "**Surprise attacks.** Seen it already."

# Mind

mind-reader:
  name: Mind Reader
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: telepathy
  text: Everyone is shouting, all the time. Mostly about lunch.
  broad: Sense lies, hear plans, link the team in thought.
  focused: Lift one password from the head that holds it.
  block: "**Bluffing.** Your thoughts give you away."

invisible-hands:
  name: Invisible Hands
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: magic-palm
  text: You frown at the furniture and it gets out of the way.
  broad: Lift, shove and juggle whatever you can see.
  focused: Stop a hail of missiles in mid-air.
  block: "**Throwing things.** They stop in mid-air."

tomorrows-paper:
  name: Tomorrow's Paper
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: newspaper
  text: It lands on your mat a day early. The crossword is already done.
  broad: Be in the right place with the right thing, early.
  focused: Know exactly where the next attack will land.
  block: "**Setting traps.** It was on the front page."

hypnotic-voice:
  name: Hypnotic Voice
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: psychic-waves
  text: You are reading slowly. You want to grab this card.
  broad: Soothe mobs, bluff guards, coax out confessions.
  focused: Send one listener straight to sleep.
  block: "**Persuading.** They obey one voice only."

x-ray-eyes:
  name: X-Ray Eyes
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: skeleton-inside
  text: You have not had a birthday surprise since you were six.
  broad: Spot ambushes, weak points and hidden wiring.
  focused: Find the survivors under the rubble.
  block: "**Hiding.** Every wall is a window."

machine-whisperer:
  name: Machine Whisperer
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: circuitry
  text: Lifts confide in you. Printers apologise.
  broad: Chat to cameras, charm locks, sweet-talk cars.
  focused: Persuade one robot to change sides.
  block: "**Sabotage.** The machines tell on you."

grand-illusion:
  name: Grand Illusion
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: magic-hat
  text: Seeing is believing, and you decide what they see.
  broad: Spin disguises, decoys and walls that aren't there.
  focused: Make one big thing seem to vanish.
  block: "**Taking aim.** The target is never there."

scrapyard-genius:
  name: Scrapyard Genius
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: tinker
  text: Give you a toaster and a minute. Then stand well back.
  broad: Build just the gadget from whatever is lying about.
  focused: Defuse a bomb of any make or planet.
  block: "**Smashing things.** They are mended at once."

perfect-deduction:
  name: Perfect Deduction
  subtitle: Mind
  tags: [mind]
  colour: "#7b2fbf"
  icon: sherlock-holmes
  text: "A scuffed shoe, a smear of jam: the whole affair is obvious."
  broad: Read clues, motives and the flaw in any plan.
  focused: Point out the impostor in a crowd.
  block: "**Trickery.** Your plan is elementary."

# Nature

storm-caller:
  name: Storm Caller
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: lightning-storm
  text: The forecasters have started ringing you first.
  broad: Whistle up wind, rain, fog and thunder.
  focused: Carry off smoke or gas in one tame tornado.
  block: "**Flying and leaping.** The gale throws you back."

instant-jungle:
  name: Instant Jungle
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: carnivorous-plant
  text: Under every pavement is a forest waiting for your word.
  broad: Grow vine ladders, thorn walls and leafy nets.
  focused: Stitch a cracking building together with roots.
  block: "**Charging in.** Vines catch your ankles."

pigeon-monarch:
  name: Pigeon Monarch
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: dove
  text: A million beady eyes, all sworn to your crown. They work for crumbs.
  broad: Send the flock to spy, carry, mob and bombard.
  focused: Tail one suspect anywhere in the city.
  block: "**Sneaking.** There is a spy on every ledge."

tide-turner:
  name: Tide Turner
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: big-wave
  text: The sea owes you a favour, and so do the drains.
  broad: Surf, douse, drench and breathe in the deep.
  focused: Part a flood and hold the path open.
  block: "**Fire and blasts.** A wave swallows them."

one-hero-zoo:
  name: One-Hero Zoo
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: tiger-head
  text: Any animal you have ever met, though always in your own colours.
  broad: Be a tiger, a wren or an octopus as required.
  focused: Turn rhino and charge through a barricade.
  block: "**Trapping.** There is always a smaller animal."

made-of-bees:
  name: Made of Bees
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: bee
  text: Forty thousand of you, and the vote to fight crime was close.
  broad: Scatter, swarm, sting and pour through vents.
  focused: Drive a pilot out of any cockpit or armour.
  block: "**Punching.** The swarm parts round your fist."

bloodhound-nose:
  name: Bloodhound Nose
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: sniffing-dog
  text: Fear smells of pennies. Guilt smells of too much soap.
  broad: Sniff out trails, lies, leaks and poisons.
  focused: Track a missing person from a single glove.
  block: "**Sneaking.** You were smelt a mile off."

stone-shaper:
  name: Stone Shaper
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: stone-wall
  text: Brick and concrete go soft as dough when you knead them.
  broad: Mould walls, stairs, tunnels and giant fists.
  focused: Throw a bridge across any gap.
  block: "**Breaking through.** The walls grow back."

dinosaur-mode:
  name: Dinosaur Mode
  subtitle: Nature
  tags: [nature]
  colour: "#1b873b"
  icon: dinosaur-rex
  text: Seven tonnes of ancient fury. Tiny, tiny arms.
  broad: Stomp, chomp, tail-swipe and draw all the fire.
  focused: One roar, and the hired help runs for it.
  block: "**Scaring.** Nobody is scarier than that."

# Weird

instant-crowd:
  name: Instant Crowd
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: backup
  text: Clap your hands and there are more of you. They all want the credit.
  broad: Surround, search and be your own backup.
  focused: Pull every lever at the very same moment.
  block: "**Ganging up.** You are always outnumbered."

now-you-dont:
  name: Now You Don't
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: invisible
  text: Light goes round you. So do waiters.
  broad: Sneak, eavesdrop and punch out of thin air.
  focused: Walk past any guard, camera or laser grid.
  block: "**Taking aim.** At what?"

pocket-size:
  name: Pocket Size
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: ant
  text: At half an inch high, every carpet is an expedition.
  broad: Ride draughts, dodge blows, hide in a hatband.
  focused: Climb inside a lock and open it by hand.
  block: "**Shooting.** The target is half an inch high."

outrageous-luck:
  name: Outrageous Luck
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: horseshoe
  text: Pianos miss you by inches, and land on whoever was chasing you.
  broad: Blunder through danger on a run of coincidences.
  focused: Make a foe's weapon jam at the worst moment.
  block: "**Shooting.** Something always gets in the way."

loose-shadow:
  name: Loose Shadow
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: shadow-follower
  text: It came unstitched last spring and has its own ideas.
  broad: Send it to scout, trip, steal or smother lights.
  focused: Have it hold someone still by their shadow.
  block: "**Sneaking.** The shadows are on guard."

a-thousand-faces:
  name: A Thousand Faces
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: duality-mask
  text: You keep a photo of the original, just in case.
  broad: Borrow any face, voice or fingerprint.
  focused: Appear as the boss and call off the goons.
  block: "**Mind tricks.** You have the wrong person."

living-ink:
  name: Living Ink
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: paint-brush
  text: Whatever you draw climbs off the wall, still slightly wet.
  broad: Sketch ladders, nets, umbrellas and guard dogs.
  focused: Paint a hole in the floor under somebody.
  block: "**Breaking in.** The way in is rubbed out."

friends-in-low-places:
  name: Friends in Low Places
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: ghost-ally
  text: The city's dead are bored, nosy and eager to help.
  broad: Ask ghosts to snoop, spook and slam doors.
  focused: Call a witness to what happened on this spot.
  block: "**Spying.** The ghosts raise the alarm."

off-the-page:
  name: Off the Page
  subtitle: Weird
  tags: [weird]
  colour: "#cf1a74"
  icon: open-book
  text: You know that this is a comic. You have seen the staples.
  broad: Read captions, duck between panels, swing a KAPOW.
  focused: Read the villain's thought bubble aloud.
  block: "**Teamwork.** Your speech bubbles give you away."
