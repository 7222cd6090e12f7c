dont-say-calm:
  name: Don't Say Calm
  icon: enrage
  dice: 4d12
  when: Anyone tells you to calm down, relax or wait.
  effect: You swell to twice the size, and burst your buttons. You have **Towering Rage**.
  use: "{{ rule.gotcha-gift.text }}"

spring-loaded:
  name: Spring-Loaded
  icon: boxing-glove-surprise
  dice: 3d20
  when: Anyone grabs, pats or hugs you.
  effect: A boxing glove shoots out of somewhere unexpected. They are **Seeing Little Birds**.
  use: "{{ rule.gotcha-trap.text }}"

mums-here:
  name: Mum's Here
  icon: slippers
  dice: 4d12
  when: Anyone calls you a rude name.
  effect: Your mother is standing right behind them, rolling up her sleeves. You have **Mum on Your Side**.
  use: "{{ rule.gotcha-gift.text }}"

glitter:
  name: Glitter
  icon: party-popper
  dice: 5d8
  when: Anyone takes or opens something of yours.
  effect: It was packed with glitter. They are **Sparkly**, and so is everything they will ever own.
  use: "{{ rule.gotcha-trap.text }}"

full-of-moths:
  name: Full of Moths
  icon: butterfly
  dice: 4d8
  when: Anyone hits you or knocks you over.
  effect: You were nine thousand moths all along. You have **Flight, and a Taste for Knitwear**.
  use: "{{ rule.gotcha-gift.text }}"

ancient-bylaw:
  name: Ancient Bylaw
  icon: scroll-unfurled
  dice: 3d12
  when: Anyone points at you, or at something you hold.
  effect: In your homeland, that is how monarchs are chosen. You have **Royal Authority**.
  use: "{{ rule.gotcha-gift.text }}"

wet-paint:
  name: Wet Paint
  icon: paint-bucket
  dice: 3d12
  when: Anyone sits on or leans against anything near you.
  effect: You have just varnished that. They are **Part of the Furniture**.
  use: "{{ rule.gotcha-trap.text }}"

surprise-party:
  name: Surprise Party
  icon: party-hat
  dice: 4d12
  when: Anyone opens a door or a lid before you can.
  effect: Forty of your friends leap out, early, and ask how they can help. You have **a Conga Line**.
  use: "{{ rule.gotcha-gift.text }}"

slide-show:
  name: Slide Show
  icon: photo-camera
  dice: 5d6
  when: Anyone asks who you are or where you came from.
  effect: The lights dim. You have brought slides. They are **Bored Rigid**.
  use: "{{ rule.gotcha-trap.text }}"

guardian-walrus:
  name: Guardian Walrus
  icon: walrus-head
  dice: 3d20
  when: Anyone threatens you.
  effect: You once took a thorn out of a walrus, and it has followed you ever since. You have **a Walrus**.
  use: "{{ rule.gotcha-gift.text }}"

jinx:
  name: Jinx!
  icon: frog-prince
  dice: 2d20
  when: Anyone says that something is easy, safe or fine.
  effect: Your family curse hears them. They are **A Frog from the Waist Down**.
  use: "{{ rule.gotcha-trap.text }}"

hidden-fees:
  name: Hidden Fees
  icon: take-my-money
  dice: 4d8
  when: Anyone accepts your help or thanks you.
  effect: You present the bill, with call-out charge. They are **Repossessed**, trousers first.
  use: "{{ rule.gotcha-trap.text }}"
