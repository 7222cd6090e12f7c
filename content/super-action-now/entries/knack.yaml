tablecloth-trick:
  name: Tablecloth Trick
  icon: table
  task: Whip the cloth from under anything at all.
  text: The plates never move. Nor does the bishop.

parallel-parking:
  name: Parallel Parking
  icon: city-car
  task: Reverse any vehicle into a tight gap.
  text: Your finest hour involved an oil tanker and two bollards.

guess-the-weight:
  name: Guess the Weight
  icon: kitchen-scale
  task: Guess the exact weight of any animal.
  text: The animal is always offended.

grape-catcher:
  name: Grape Catcher
  icon: grapes
  task: Catch any thrown food in your mouth.
  text: The watermelon changed your face, but you caught it.

one-good-tug:
  name: One Good Tug
  icon: knot
  task: Untangle any wire with a single tug.
  text: Bomb squads call you. So does everyone with fairy lights.

hat-toss:
  name: Hat Toss
  icon: top-hat
  task: Throw a hat on to any head in sight.
  text: It need not be a hat that they can see out of.

vending-thump:
  name: Vending Thump
  icon: vending-machine
  task: Make any machine cough up with one thump.
  text: 'Crisps, cash, launch codes: it''s all in the wrist.'

reversing-lorry:
  name: Reversing Lorry
  icon: truck
  task: Sound exactly like a lorry reversing.
  text: Whole armies have stepped back and started waving you in.

contagious-yawn:
  name: Contagious Yawn
  icon: sleepy
  task: Make anything with a mouth yawn.
  text: This includes crocodiles, caves and whoever is reading this card.

ninja-gift-wrap:
  name: Ninja Gift Wrap
  icon: present
  task: Gift-wrap anything that holds still for a second.
  text: With a bow. With the little curly bits.

last-seat:
  name: Last Seat
  icon: wooden-chair
  task: Get to the only free chair first.
  text: Buses, thrones, cockpits. You are barred from children's parties.

butter-side-up:
  name: Butter Side Up
  icon: butter-toast
  task: Make anything you drop land butter side up.
  text: You carry butter, in case you need to drop a friend.
