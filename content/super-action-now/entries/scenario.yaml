best-in-marrow:
  name: Best in Marrow
  icon: pumpkin
  text: You are neighbours at the village show. There is one rosette, and you each grew a vegetable.
  grudge: Say what the character on your left did to last year's entry.
  opening: The tent opens in ten minutes, and one table is nearer the judge.
  crisis: The biggest marrow wakes up and marches on the capital. The judge follows, still marking. **The Marrow rolls {{ values.crisis-dice }}.**
  drives: What would the rosette finally prove?
  ending: When the rosette is pinned on somebody, or something.

the-last-space:
  name: The Last Space
  icon: city-car
  text: You all reach the only parking space on the planet at the same moment. Say what you are driving.
  grudge: Each of you saw it first, and the character on your right made a gesture. Show us.
  opening: Somebody winds down a window.
  crisis: The space is found to be a tiny independent nation. It has oil, an anthem and a fifty-foot traffic warden. **The Warden rolls {{ values.crisis-dice }}.**
  drives: What are you terribly late for?
  ending: When someone is parked and has a valid ticket. The machine takes exact change.

mind-the-baby:
  name: Mind the Baby
  icon: baby-face
  text: You are flatmates, babysitting for your landlord, the Emperor of the Galaxy. He is back at nine.
  grudge: Only one of you will get the deposit back. Say whose turn it is to wash up.
  opening: The baby has dropped its toy behind the fridge.
  crisis: The baby doubles in size whenever it cries, and has found the keys to the battle fleet. **The Baby rolls {{ values.crisis-dice }}.**
  drives: What favour do you need from the Emperor?
  ending: When he walks in and asks if it was any trouble.

double-booked-heist:
  name: Double-Booked Heist
  icon: strongbox
  text: Split into two gangs. Both are robbing the Museum of Soup tonight, for the priceless First Crouton.
  grudge: You used to be one gang, until the group photo. Say what happened.
  opening: Both gangs are stuck in the same air vent, nose to nose.
  crisis: The Primordial Soup gets out of its case and starts evolving. It has reached lawyers. **The Soup rolls {{ values.crisis-dice }}.**
  drives: What will you do with your share?
  ending: At dawn, when the first guided tour finds out who has the Crouton.

is-there-a-pilot:
  name: Is There a Pilot?
  icon: commercial-airplane
  text: You share row 38 on the cheapest airline there is. Wings were extra, and only one of you paid.
  grudge: There is one armrest. Say what you have already done to get it.
  opening: The trolley arrives with a single hot meal.
  crisis: The pilot's shift ends, so she leaves. The autopilot has always wanted to see the sea, from underneath. **The Autopilot rolls {{ values.crisis-dice }}.**
  drives: Each of you needs to land somewhere different. Where, and why?
  ending: When the plane stops, and somebody claps.

the-will:
  name: Where There's a Will
  icon: spooky-house
  text: You are all, somehow, cousins. Great-Aunt Hortense has left everything to whoever lasts a night in her mansion.
  grudge: Say why you were her favourite, and which cousin ruined Christmas.
  opening: There is one good bedroom, and one hot-water bottle.
  crisis: The mansion wants to inherit itself. It has grown legs and is running for the border. **The Mansion rolls {{ values.crisis-dice }}.**
  drives: Which heirloom must you have?
  ending: At breakfast, when Hortense climbs out of the clock and gives her marks.
