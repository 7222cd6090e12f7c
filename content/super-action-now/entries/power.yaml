summon-goose:
  name: Summon Goose
  icon: goose
  dice: 4d12
  cost: 4
  text: A goose appears and attacks. You may suggest a target. The goose will take it under advisement.

gravy-wave:
  name: Gravy Wave
  icon: big-wave
  dice: 4d8
  cost: 3
  text: Sweep the room with a wall of hot gravy. Anyone still standing gets asked if they want more.

portable-hole:
  name: Portable Hole
  icon: hole-ladder
  dice: 3d12
  cost: 4
  text: Peel a hole off one surface and slap it on another. It still comes out where it used to.

laser-eyebrows:
  name: Laser Eyebrows
  icon: laser-sparks
  dice: 3d20
  cost: 5
  text: Cut through steel by looking surprised. You are not allowed birthday parties.

musical-number:
  name: Musical Number
  icon: sing
  dice: 4d12
  cost: 5
  text: Everybody nearby must join in, knows the steps, and blurts out their plans in verse two.

training-montage:
  name: Training Montage
  icon: weight-lifting-up
  dice: 4d20
  cost: 9
  text: Master any skill in eight seconds of power ballad. It wears off at the end of the chorus.

dont-look-down:
  name: Don't Look Down
  icon: cliff-crossing
  dice: 3d8
  cost: 2
  text: Stroll across thin air. It is perfectly safe until some helpful person points at your feet.

full-name:
  name: Full Name
  icon: megaphone
  dice: 4d20
  cost: 6
  text: Bellow someone's entire name, even the middle one. They freeze, and feel about six years old.

atomic-sneeze:
  name: Atomic Sneeze
  icon: nose-side
  dice: 5d12
  cost: 5
  text: Blow away everything in front of you. The “ah... ah...” gives them time to fetch a kite.

become-a-wardrobe:
  name: Become a Wardrobe
  icon: closed-doors
  dice: 2d12
  cost: 1
  text: "[Turn](plain:) into a solid oak wardrobe. Good for hiding, blocking corridors and falling on people."

tiny-rain-cloud:
  name: Tiny Rain Cloud
  icon: raining
  dice: 2d6
  cost: 1
  text: One small cloud follows one person, indoors and out, and is always a bit worse near their chips.

stunt-double:
  name: Stunt Double
  icon: two-shadows
  dice: 3d12
  cost: 4
  text: Whatever is about to hit you hits Keith. Keith looks nothing like you. Keith has a beard.

advert-break:
  name: Advert Break
  icon: tv
  dice: 5d20
  cost: 10
  text: The world stops for a word from its sponsors. Rearrange anything you like while you sell yoghurt.

paint-a-tunnel:
  name: Paint a Tunnel
  icon: paint-roller
  dice: 3d12
  cost: 3
  text: Paint a tunnel on any wall and run through it. For everyone else it is a wall. Or has a train in it.

raise-the-bread:
  name: Raise the Bread
  icon: bread
  dice: 4d8
  cost: 3
  text: Baked goods rise and do your bidding. The baguettes are loyal. Never turn your back on a crumpet.

noodle-arms:
  name: Noodle Arms
  icon: noodles
  dice: 3d6
  cost: 2
  text: Stretch your arms round three corners and up a drainpipe. Winding them in takes a fork.

sudden-piano:
  name: Sudden Piano
  icon: grand-piano
  dice: 5d20
  cost: 8
  text: Look up and wince. Wherever you are, even at sea, two removal men have just lost their grip.

socks-of-thunder:
  name: Socks of Thunder
  icon: socks
  dice: 3d8
  cost: 2
  text: Shuffle across a carpet, extend one finger and deliver the wrath of the storm gods to an earlobe.

unionise-furniture:
  name: Unionise Furniture
  icon: armchair
  dice: 4d12
  cost: 5
  text: One stirring speech and the furniture walks out. The chairs have been sat on for long enough.

hold-music:
  name: Hold Music
  icon: rotary-phone
  dice: 3d20
  cost: 5
  text: Put a person, monster or explosion on hold. Their rampage is important to you.

convenient-flashback:
  name: Convenient Flashback
  icon: film-spool
  dice: 3d20
  cost: 8
  text: Everything goes wobbly, and we see you preparing for exactly this last Thursday, in a wig.

emergency-inflation:
  name: Emergency Inflation
  icon: porcupinefish
  dice: 3d6
  cost: 1
  text: Swell to the size of a bouncy castle. Leaving is quick, rude and impossible to steer.

fondue-finger:
  name: Fondue Finger
  icon: cheese-wedge
  dice: 4d12
  cost: 6
  text: One thing that you touch turns to cheese. Locks go to Brie. Bank vaults, a mature Cheddar.

mild-telekinesis:
  name: Mild Telekinesis
  icon: spoon
  dice: 1d6
  cost: 1
  text: With a scream and a terrible effort of will, move any object about as far as you could have reached.
