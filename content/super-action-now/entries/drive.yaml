a-nice-sit-down:
  name: A Nice Sit-Down
  icon: teapot
  span: Short-term
  text: I will drink one cup of tea, sitting down, while it is still hot.
  trigger: When you drain the cup. Expect the others to have views on this.

the-last-doughnut:
  name: The Last Doughnut
  icon: donut
  span: Short-term
  text: That doughnut has my name on it, because I wrote it there.
  trigger: When you swallow it, no matter who or what was holding it at the time.

sign-here-please:
  name: Sign Here, Please
  icon: cardboard-box-closed
  span: Short-term
  text: Somebody is going to sign for this parcel before it hatches.
  trigger: When you get a signature. Paw prints count. Scorch marks do not.

say-sorry:
  name: Say Sorry
  icon: rose
  span: Short-term
  text: The character on my left knows what they did, and will apologise.
  trigger: When they say it properly. “Sorry you feel that way” is war.

conquer-the-world:
  name: Conquer the World
  icon: planet-conquest
  span: Long-term
  text: I shall rule this planet, starting with whatever is nearest.
  trigger: Each time you seize new territory. A bench is territory.

get-the-band-together:
  name: Get the Band Together
  icon: drum-kit
  span: Long-term
  text: I will form the greatest band in history, whether or not they agree.
  trigger: Each time you land a member, an instrument or a gig.

become-respectable:
  name: Become Respectable
  icon: tie
  span: Long-term
  text: I will be accepted as a normal member of human society.
  trigger: Each time you gain a job, a title, an invitation or an official document.

build-a-way-home:
  name: Build a Way Home
  icon: ufo
  span: Long-term
  text: I will build a machine to get me home out of other people's things.
  trigger: Each time you get hold of a vital part. Toasters are always vital.

health-and-safety:
  name: Health and Safety
  icon: traffic-cone
  span: Infinite
  text: Nobody is having an adventure until I have seen the paperwork.
  trigger: When you shut down a hazard, or get one step closer to coning it off.

feed-everyone:
  name: Feed Everyone
  icon: hot-meal
  span: Infinite
  text: You all look peaky, and you are not leaving until you've had seconds.
  trigger: When you get a meal into somebody, or get nearer to cornering them with one.

glory:
  name: Glory!
  icon: laurel-crown
  span: Infinite
  text: Everything I do must be worth a song, including the washing-up.
  trigger: When you pull off a needlessly heroic deed, or get closer to one.

top-billing:
  name: Top Billing
  icon: film-projector
  span: Infinite
  text: If people are looking at something, it ought to be me.
  trigger: When you steal the limelight, or edge nearer to it. Being on fire counts.
