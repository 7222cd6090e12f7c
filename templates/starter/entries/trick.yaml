# One entry for each card. The first line is its id, which links use: [[soft-paws]].
# To add a card, copy one and change it. Indent with spaces, as here.
soft-paws:
  name: Soft Paws
  icon: fox-tail
  bonus: 1
  copies: 2
  text: After a [[sneak]] roll, ignore the noise that it made.

gap-in-the-fence:
  name: Gap in the Fence
  icon: wooden-fence
  colour: "#15803d"
  bonus: 1
  copies: 2
  text: Roll **one** of your two dice again, and keep the new number.

cloud-over-the-moon:
  name: Cloud over the Moon
  icon: moon
  colour: "#3730a3"
  bonus: 2
  text: Take away **1 noise**.

blame-the-owl:
  name: Blame the Owl
  icon: owl
  colour: "#7e22ce"
  bonus: 2
  text: Take away **2 noise**.
  catch: You must hoot.

pie-on-the-sill:
  name: Pie on the Sill
  icon: pie-slice
  colour: "#be123c"
  bonus: 3
  text: Take **2 suppers** without rolling.
  catch: The dish falls. Add 1 noise.

bribe-the-dog:
  name: Bribe the Dog
  icon: sitting-dog
  colour: "#0e7490"
  bonus: 3
  text: Take away **3 noise**.
  catch: It costs 1 of the {{ values.feast }} suppers that you need.
