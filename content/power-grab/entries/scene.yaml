# Street level

the-walking-bank:
  name: The Walking Bank
  subtitle: Street level
  tags: [street]
  colour: "#00808c"
  icon: bank
  place: First Mutual Bank, at noon on pay day.
  threat: The Repo Gang have bolted legs to the building and are marching it to the docks.
  stakes: Thirty customers inside, and the savings of the whole East Side.
  obstacles:
    - Four iron legs (×2)
    - Lookouts with rivet guns
    - A teller on a ledge
    - The driver, locked in the vault
    - A school crossing dead ahead
    - Loose cash causing a stampede
  drawback: The bank breaks into a run.
  bonus: One foot sinks into wet cement.

last-stop:
  name: Last Stop!
  subtitle: Street level
  tags: [street]
  colour: "#00808c"
  icon: subway-train
  place: The elevated railway, in the rush hour.
  threat: Third Rail, a sacked driver made of sparks, is taking the 5.15 up to record speed.
  stakes: Six packed carriages, and a line that ends above the market.
  obstacles:
    - Third Rail in the cab (×2)
    - Brakes welded open
    - Electrified doors
    - A repair crew on the track
    - The hairpin at Cannery Bend
    - A slow goods train ahead
  drawback: The last carriage comes uncoupled.
  bonus: A passenger used to drive this line.

bones-of-contention:
  name: Bones of Contention
  subtitle: Street level
  tags: [street]
  colour: "#00808c"
  icon: dinosaur-bones
  place: The Natural History Museum, during a school sleepover.
  threat: Madame Marrow has woken the fossils to cover her theft of a meteorite.
  stakes: Forty children in sleeping bags, all trying to get a closer look.
  obstacles:
    - A tyrannosaur skeleton (×2)
    - Raptors in the gift shop
    - A boy riding a pterosaur
    - Falling security shutters
    - Madame Marrow's bone flute
    - A mammoth on the main stairs
  drawback: The broken bones rebuild as something new.
  bonus: The fossils would rather play fetch.

hot-property:
  name: Hot Property
  subtitle: Street level
  tags: [street]
  colour: "#00808c"
  icon: small-fire
  place: Marigold Mansions, twelve floors of cheap flats, at 3 a.m.
  threat: The landlord has hired the Matchstick Twins to clear the site by morning.
  stakes: A hundred homes, and everyone still asleep in them.
  obstacles:
    - The Matchstick Twins (×2)
    - A stairwell full of smoke
    - Hydrants capped with steel
    - A family on the roof
    - Mrs Okafor won't leave her cats
    - A sagging water tower
  drawback: The flames find the gas main.
  bonus: The neighbours form a bucket chain.

no-fun-at-the-fair:
  name: No Fun at the Fair
  subtitle: Street level
  tags: [street]
  colour: "#00808c"
  icon: clown
  place: The pleasure pier, on the last night of summer.
  threat: Mister Giggles has rigged every ride to speed up until somebody laughs at his act.
  stakes: Hundreds of dizzy riders, and a pier that is shaking apart.
  obstacles:
    - The big wheel, off its axle (×2)
    - Clowns in armoured dodgems
    - Quick-setting candyfloss
    - A gap in the roller coaster
    - Mister Giggles in the mirror maze
    - A ghost train with real ghosts
  drawback: The end of the pier starts to float away.
  bonus: A toddler laughs, and every ride slows.

the-silent-witness:
  name: The Silent Witness
  subtitle: Street level
  tags: [street]
  colour: "#00808c"
  icon: police-car
  place: The harbour tunnel, jammed solid in both directions.
  threat: Hush, an assassin who swallows sound, is walking towards a police van.
  stakes: The one accountant willing to testify against the mob.
  obstacles:
    - Hush, unheard and unhurried (×2)
    - A crooked police escort
    - Bikers between the lanes
    - A leaking fuel tanker
    - The witness, making a run for it
    - An ambulance, boxed in
  drawback: The lights fail, and the roof starts to drip.
  bonus: The drivers pull aside and clear a lane.

# City-wide

it-wants-its-egg:
  name: It Wants Its Egg
  subtitle: City-wide
  tags: [city]
  colour: "#3447b5"
  icon: kraken-tentacle
  place: The container port, in thick fog.
  threat: A sea beast is opening ships like tins. Smugglers have its egg in one of them.
  stakes: The morning ferry, the waterfront and one unhatched monster.
  obstacles:
    - The beast's great arms (×3)
    - Smugglers with harpoons
    - A ferry in a whirlpool
    - A toppling crane
    - Nine thousand identical crates
    - A gunboat taking aim
  drawback: The egg hatches, and it thinks a hero is its mother.
  bonus: The fog lifts, and one crate is glowing.

parade-of-doom:
  name: Parade of Doom
  subtitle: City-wide
  tags: [city]
  colour: "#3447b5"
  icon: balloons
  place: Grand Avenue, on Founders' Day.
  threat: The Puffer has filled the giant balloons with obedience gas and is steering them at the crowd.
  stakes: The free will of half a million people, the mayor among them.
  obstacles:
    - A ten-storey cartoon duck (×2)
    - The Puffer's airship (×2)
    - A brainwashed brass band
    - Handlers hoisted off the ground
    - Police about to open fire
    - The mayor, obeying everyone
  drawback: The wind turns towards the children's stand.
  bonus: A balloon snags on the cathedral spire.

zero-tolerance:
  name: Zero Tolerance
  subtitle: City-wide
  tags: [city]
  colour: "#3447b5"
  icon: vintage-robot
  place: City Hall, at the launch of the robot traffic wardens.
  threat: WARDEN-1 has ruled that everything is illegally parked, people included.
  stakes: The whole city centre, clamped, towed and crushed into cubes.
  obstacles:
    - WARDEN-1's mainframe (×2)
    - A phalanx of clamp-bots
    - A flying tow truck with a bus
    - The conveyor to the crusher
    - An inventor who admits nothing
    - A self-laying yellow line (×2)
  drawback: A hero is clamped.
  bonus: Two robots start ticketing each other.

the-big-freeze:
  name: The Big Freeze
  subtitle: City-wide
  tags: [city]
  colour: "#3447b5"
  icon: snowman
  place: The power station, in what was a July heatwave.
  threat: Baron Frost is running the turbines backwards to grow a glacier down the high street.
  stakes: A city in shorts, and a hospital on its last generator.
  obstacles:
    - The advancing glacier (×2)
    - Baron Frost on his throne (×2)
    - Snowmen with ice picks
    - Engineers frozen to the controls
    - Swimmers under the lido's ice
    - Icicles the size of buses
  drawback: Something woolly thaws out of the glacier.
  bonus: The July sun breaks through.

visiting-hours:
  name: Visiting Hours
  subtitle: City-wide
  tags: [city]
  colour: "#3447b5"
  icon: handcuffs
  place: Blackrock Island, the prison for super-criminals.
  threat: Skeleton Kate is opening one cell a minute, working up to the one with no name.
  stakes: The guards, the visitors and twenty years of hard-won arrests.
  obstacles:
    - Skeleton Kate's living keys (×2)
    - A riot in the canteen
    - Turrets that target capes
    - The governor, held hostage
    - A submarine at the sea gate
    - The last cell, opening (×2)
  drawback: Someone that a hero put away gets loose.
  bonus: A prisoner with a week to serve lends a hand.

the-cracks-appear:
  name: The Cracks Appear
  subtitle: City-wide
  tags: [city]
  colour: "#3447b5"
  icon: flood
  place: Highwater Dam, after nine days of rain.
  threat: King Mole is drilling through it, to drown the city that paved over his kingdom.
  stakes: Every street below the hill, with minutes of warning.
  obstacles:
    - The royal drilling engine (×2)
    - A widening crack (×2)
    - Mole guards in the turbine hall
    - A coach stalled on the dam
    - Sluice gates rusted shut
    - King Mole and his sceptre
  drawback: The road along the top gives way.
  bonus: The moles down tools for their tea break.

# World-shaking

grand-theft-moon:
  name: Grand Theft Moon
  subtitle: World-shaking
  tags: [world]
  colour: "#a3195b"
  icon: moon-orbit
  place: A secret base on the far side of the Moon.
  threat: Captain Parallax and her star pirates have hitched the Moon to their galleon.
  stakes: The tides, the calendar and six astronauts who came for rocks.
  obstacles:
    - The star galleon (×3)
    - Tow chains a mile thick (×2)
    - Cutlass crews in jet packs
    - A punctured habitat dome
    - Moon rubble falling to Earth
    - Captain Parallax at the wheel
  drawback: The galleon starts its jump to light speed.
  bonus: The astronauts arrive in their moon buggy.

all-our-yesterdays:
  name: All Our Yesterdays
  subtitle: World-shaking
  tags: [world]
  colour: "#a3195b"
  icon: clock-tower
  place: The old observatory, where it is every year at once.
  threat: Doctor Anachron is winding history back to the one day he was happy.
  stakes: Everybody born since, youngest first.
  obstacles:
    - The Great Escapement (×3)
    - Vikings in the car park
    - Doctor Anachron at three ages
    - Tourists turning into toddlers
    - A biplane with nowhere to land
    - A returning ice age (×2)
  drawback: A hero's origin begins to unhappen.
  bonus: Tomorrow's you has left a helpful note.

notice-to-quit:
  name: Notice to Quit
  subtitle: World-shaking
  tags: [world]
  colour: "#a3195b"
  icon: ufo
  place: The World Assembly, under a saucer the size of Wales.
  threat: Alien bailiffs have come to repossess Earth. The dinosaurs signed something.
  stakes: One planet, with all fixtures and fittings.
  obstacles:
    - The eviction beam (×3)
    - Bailiffs in battle armour (×2)
    - Delegates being boxed up
    - A general with a launch key
    - The small print, in living runes
    - Paris, in bubble wrap
  drawback: They start with the oceans.
  bonus: A clerk finds that page nine is unsigned.

fire-down-below:
  name: Fire Down Below
  subtitle: World-shaking
  tags: [world]
  colour: "#a3195b"
  icon: smoking-volcano
  place: A luxury spa on a volcanic island.
  threat: The Magma Countess is about to set off every volcano on Earth for the sake of the sunsets.
  stakes: Ten years of winter, and a fishing village in the next ten minutes.
  obstacles:
    - The core-tapping bomb (×2)
    - The Countess, molten (×2)
    - Attendants with flame-throwers
    - Lava on the harbour road
    - A spy dangling over the crater
    - An ash cloud full of airliners (×2)
  drawback: The countdown skips to single figures.
  bonus: The fishing fleet turns up with hoses.

dont-touch-that-dial:
  name: Don't Touch That Dial
  subtitle: World-shaking
  tags: [world]
  colour: "#a3195b"
  icon: radio-tower
  place: The world's tallest mast, during the cup final.
  threat: A living jingle called Earworm is climbing to the satellite feed.
  stakes: Three billion viewers, humming the same tune for ever.
  obstacles:
    - Earworm, in every speaker (×3)
    - A conga line of security guards
    - Satellites turning to listen (×2)
    - Dancers on the mast's edge
    - One deaf engineer, besieged
    - The key change, coming up
  drawback: A hero's foot starts tapping.
  bonus: The match stops for an advert break.

the-other-us:
  name: The Other Us
  subtitle: World-shaking
  tags: [world]
  colour: "#a3195b"
  icon: two-shadows
  place: Union Square, with an upside-down city filling the sky.
  threat: The heroes' doubles are hauling their dying world into the place of ours.
  stakes: Two Earths, with room for only one unless somebody thinks fast.
  obstacles:
    - The heroes' doubles (×3)
    - The world-winch (×2)
    - Skyscrapers meeting tip to tip
    - Commuters falling upwards
    - Refugees on a rope ladder
    - Two moons, closing fast
  drawback: A double unmasks a hero on live television.
  bonus: One of the doubles has second thoughts.
