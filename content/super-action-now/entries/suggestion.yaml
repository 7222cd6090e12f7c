bees:
  name: Bees
  icon: bee
  sort: Suddenly
  colour: "#dc2626"
  dice: 4d8
  good-at: Being bees
  text: Bees.

the-inspector:
  name: The Inspector
  icon: magnifying-glass
  sort: Somebody
  dice: 3d12
  good-at: Finding fault
  text: She is here to inspect whatever this is, and she has already written something down.

a-lost-marching-band:
  name: A Lost Marching Band
  icon: tuba
  sort: Somebody
  dice: 5d6
  good-at: Trampling in time
  text: They missed a turning in 1987, and nobody has told them to stop.

deaths-intern:
  name: Death's Intern
  icon: grim-reaper
  sort: Somebody
  dice: 2d8
  good-at: Reaping, sort of
  text: It's his first day. He has a list, a butter knife and a lot of questions.

your-evil-twin:
  name: Your Evil Twin
  icon: duality-mask
  sort: Somebody
  dice: 3d12
  good-at: Being preferred
  text: Pick a character. Their twin turns up, and is lovely. Oh dear. So *that's* which one is evil.

a-school-trip:
  name: A School Trip
  icon: school-bag
  sort: Somebody
  dice: 5d8
  good-at: Asking why
  text: Thirty infants with worksheets. There were thirty-one.

nature-film-crew:
  name: Nature Film Crew
  icon: video-camera
  sort: Somebody
  dice: 2d12
  good-at: Ruining stealth
  text: A man in a bush is whispering about your feeding habits.

ninja-pensioners:
  name: Ninja Pensioners
  icon: ninja-head
  sort: Somebody
  dice: 4d12
  good-at: Slow, silent ambush
  text: You never see them coming. You just smell peppermint, and wake up in a cardigan.

very-small-dragon:
  name: Very Small Dragon
  icon: dragon-head
  sort: Somebody
  dice: 1d20
  good-at: Singeing ankles
  text: It has claimed somebody's shoe as its mountain and will not negotiate.

mime-police:
  name: Mime Police
  icon: police-officer-head
  sort: Somebody
  dice: 3d12
  good-at: Invisible handcuffs
  text: You have the duty to remain silent. The box is real.

the-previous-owner:
  name: The Previous Owner
  icon: ghost
  sort: Somebody
  dice: 3d8
  good-at: Chilly disapproval
  text: A ghost, who hates what you have done with the place.

escaped-sofa:
  name: Escaped Sofa
  icon: sofa
  sort: Somebody
  dice: 4d8
  good-at: Stampeding
  text: Wild, frightened and fully reclining. Never get between it and its footstool.

a-cow-in-authority:
  name: A Cow in Authority
  icon: cow
  sort: Somebody
  dice: 3d12
  good-at: Pulling rank
  text: Nobody knows who promoted her, but the paperwork is in order.

you-from-tuesday:
  name: You, from Tuesday
  icon: backward-time
  sort: Somebody
  dice: 2d12
  good-at: Unhelpful warnings
  text: A future you appears, covered in jam, screams “Not the left one!” and starts looking for a loo.

door-to-door-shark:
  name: Door-to-Door Shark
  icon: shark-fin
  sort: Somebody
  dice: 4d12
  good-at: The hard sell
  text: He only wants five minutes to talk about double glazing. He has to keep moving.

the-wrong-wizard:
  name: The Wrong Wizard
  icon: wizard-face
  sort: Somebody
  dice: 3d8
  good-at: Spells meant for Nigel
  text: One of you is Nigel, the Chosen One. He won't hear otherwise.

seagull-crime-boss:
  name: Seagull Crime Boss
  icon: seagull
  sort: Somebody
  dice: 3d20
  good-at: Taking his cut
  text: Nice chips you've got there. Shame if something happened to them.

unexpected-item:
  name: Unexpected Item
  icon: robot-antennas
  sort: Somebody
  dice: 3d12
  good-at: Refusing to proceed
  text: A self-service till has become self-aware. The unexpected item is you.

the-forbidden-lever:
  name: The Forbidden Lever
  icon: lever
  sort: Something
  colour: "#0f766e"
  dice: 5d20
  good-at: Opening a trapdoor under you
  text: The label says DO NOT. The rest has been picked off.

somebodys-egg:
  name: Somebody's Egg
  icon: big-egg
  sort: Something
  colour: "#0f766e"
  dice: 3d12
  good-at: Clinging
  text: It is as big as a fridge, it is hatching, and the first face it sees is Mummy.

runaway-cheese:
  name: Runaway Cheese
  icon: cheese-wedge
  sort: Something
  colour: "#0f766e"
  dice: 4d12
  good-at: Flattening
  text: Two tonnes of Double Gloucester, at speed, pursued by a village.

a-sheet-of-glass:
  name: A Sheet of Glass
  icon: cracked-glass
  sort: Something
  colour: "#0f766e"
  dice: 3d8
  good-at: Being in the way
  text: Two people are carrying it very slowly across the only way out.

cursed-trousers:
  name: Cursed Trousers
  icon: trousers
  sort: Something
  colour: "#0f766e"
  dice: 3d12
  good-at: Going the other way
  text: Somebody is wearing them. They have plans of their own, and tickets.

a-lawn-of-rakes:
  name: A Lawn of Rakes
  icon: rake
  sort: Something
  colour: "#0f766e"
  dice: 5d6
  good-at: Thwack
  text: So many rakes. Each one is exactly a stagger away from the next.

distracted-genie:
  name: Distracted Genie
  icon: magic-lamp
  sort: Somebody
  dice: 4d20
  good-at: Mishearing wishes
  text: You wished for great riches. Enjoy the ostriches.

ticking-birthday-cake:
  name: Ticking Birthday Cake
  icon: cake-slice
  sort: Something
  colour: "#0f766e"
  dice: 4d12
  good-at: Icing the district
  text: That is not a candle. It will go off when the song ends, so keep singing.

a-priceless-vase:
  name: A Priceless Vase
  icon: porcelain-vase
  sort: Something
  colour: "#0f766e"
  dice: 2d20
  good-at: Wobbling
  text: One of you is now holding it. Its owner will be back in just a moment.

the-plug:
  name: The Plug
  icon: plug
  sort: Something
  colour: "#0f766e"
  text: A cable runs from the wall to the horizon. Someone has tripped over it, and the sky has gone off.

yesterdays-leftovers:
  name: Yesterday's Leftovers
  icon: slime
  sort: Something
  colour: "#0f766e"
  dice: 3d8
  good-at: Oozing, diplomacy
  text: The thing at the back of the fridge has a flag now, and would like a seat at the talks.

a-moving-train:
  name: A Moving Train
  icon: steam-locomotive
  sort: Somewhere
  colour: "#0369a1"
  dice: 3d8
  good-at: Low bridges
  text: An express thunders through and scoops everybody on to its roof. Tickets, please. Also, duck.

the-quiet-library:
  name: The Quiet Library
  icon: bookshelf
  sort: Somewhere
  colour: "#0369a1"
  dice: 4d20
  good-at: Shushing
  text: The librarian can hear you blink. She has a harpoon for repeat offenders.

inside-a-whale:
  name: Inside a Whale
  icon: sperm-whale
  sort: Somewhere
  colour: "#0369a1"
  dice: 3d8
  good-at: Hiccups
  text: It is damp and it is dark, but there's a surprisingly good gift shop.

a-strangers-wedding:
  name: A Stranger's Wedding
  icon: diamond-ring
  sort: Somewhere
  colour: "#0369a1"
  dice: 3d12
  good-at: Furious aunts
  text: The music stops. Everybody turns round. It seems that one of you is giving the speech.

bouncy-castle-siege:
  name: Bouncy Castle Siege
  icon: castle
  sort: Somewhere
  colour: "#0369a1"
  dice: 4d6
  good-at: Boing
  text: Day forty. The catapult stones keep coming back. Shoes off, please.

the-endless-showroom:
  name: The Endless Showroom
  icon: maze
  sort: Somewhere
  colour: "#0369a1"
  dice: 3d12
  good-at: Getting you lost
  text: Follow the arrows. A tribe in Kitchens still tells stories of the Exit.

the-moon-closing:
  name: The Moon, Closing
  icon: moon
  sort: Somewhere
  colour: "#0369a1"
  dice: 2d12
  good-at: Sweeping you out
  text: The Moon shuts in five minutes. A man is already stacking the craters.

one-very-small-lift:
  name: One Very Small Lift
  icon: elevator
  sort: Somewhere
  colour: "#0369a1"
  dice: 2d8
  good-at: Awkward silence
  text: Everybody is in it. It has stopped. Somebody has brought a double bass.

live-on-air:
  name: Live on Air
  icon: old-microphone
  sort: Somewhere
  colour: "#0369a1"
  dice: 4d8
  good-at: Booing
  text: The wall slides back to reveal a studio audience. You are in last place.

volcano-day-spa:
  name: Volcano Day Spa
  icon: smoking-volcano
  sort: Somewhere
  colour: "#0369a1"
  dice: 5d12
  good-at: Deep exfoliation
  text: The rumbling is part of the treatment. The staff running away is part of the treatment.

custard-warning:
  name: Custard Warning
  icon: flood
  sort: Suddenly
  colour: "#dc2626"
  dice: 4d8
  good-at: Engulfing
  text: It is ankle deep and rising. Worse, it is starting to form a skin.

gravitys-lunch-break:
  name: Gravity's Lunch Break
  icon: falling
  sort: Suddenly
  colour: "#dc2626"
  dice: 3d12
  good-at: Drifting off
  text: Back in an hour. Please hold on to your belongings and your soup.

body-swap:
  name: Body Swap
  icon: body-swapping
  sort: Suddenly
  colour: "#dc2626"
  text: Two characters bump heads and swap bodies. One of them refuses to swap back.

budget-cuts:
  name: Budget Cuts
  icon: cardboard-box
  sort: Suddenly
  colour: "#dc2626"
  text: The most impressive thing in the Scene is now made of cardboard, with a man called Dave inside doing the noises.

shrunk-in-the-wash:
  name: Shrunk in the Wash
  icon: ant
  sort: Suddenly
  colour: "#dc2626"
  dice: 3d12
  good-at: Ant bouncers
  text: Everybody is the size of a pea. The ants would like a word about last summer's picnic.

its-raining-trout:
  name: It's Raining Trout
  icon: flying-trout
  sort: Suddenly
  colour: "#dc2626"
  dice: 3d6
  good-at: Wet slaps
  text: Clearing later, with scattered haddock on high ground.

surprise-coronation:
  name: Surprise Coronation
  icon: crown
  sort: Suddenly
  colour: "#dc2626"
  dice: 2d8
  good-at: Royal commands
  text: The least suitable thing present is now monarch. Objects are eligible.

the-floor-is-lava:
  name: The Floor Is Lava
  icon: hot-surface
  sort: Suddenly
  colour: "#dc2626"
  dice: 4d12
  good-at: Hot feet
  text: A passing child has said so, and that is legally binding.

long-lost-father:
  name: Long-Lost Father
  icon: family-tree
  sort: Suddenly
  colour: "#dc2626"
  text: The nearest monster, official or appliance has something to tell you. You have its eyes.

everything-rhymes:
  name: Everything Rhymes
  icon: quill-ink
  sort: New rule
  colour: "#6d28d9"
  dice: 2d12
  good-at: Punishing prose
  text: Until this Scene has had its time, whoever speaks must speak in rhyme.

slow-motion:
  name: Slow Motion
  icon: snail
  sort: New rule
  colour: "#6d28d9"
  text: Everything in this Scene now happens veeery slooowly, except for one tortoise.

badly-dubbed:
  name: Badly Dubbed
  icon: chat-bubble
  sort: New rule
  colour: "#6d28d9"
  text: The player on your right does your character's voice. You just move your mouth.

sponsored-content:
  name: Sponsored Content
  icon: soda-can
  sort: New rule
  colour: "#6d28d9"
  dice: 3d8
  good-at: Angry lawyers
  text: This Scene is brought to you by Gurgle, the soup you can wear. Praise it every Turn, or else.

everything-squeaks:
  name: Everything Squeaks
  icon: plastic-duck
  sort: New rule
  colour: "#6d28d9"
  text: Floors, swords, handshakes, heartfelt embraces. The players must supply the squeaks.

film-noir:
  name: Film Noir
  icon: spy
  sort: New rule
  colour: "#6d28d9"
  text: Colour drains away. Rain falls indoors. Everyone narrates their private thoughts aloud, and everyone can hear.
