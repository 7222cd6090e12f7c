re-roll:
  name: Re-roll
  icon: rolling-dices
  cost: 1
  aliases: [Reroll]
  text: Point at any dice, yours or another player's. They get rolled again.
  limit: One payment covers all you point at. {{ rule.one-re-roll.text }}
  callout: "{{ rule.meddling-order.text }}"

endowment:
  name: Endowment
  icon: present
  cost: 1
  text: Give something established a reasonable extra, be it a quality, object, wish, Trait, Power or NPC. Dice optional.
  limit: Free during Scene Framing.
  callout: “Naturally, a pirate has a parrot. Naturally, it's a lawyer.”

change:
  name: Change
  icon: card-exchange
  cost: 1
  text: Veto a narration or Framing idea. They must say something really different.
  limit: >-
    A second Change in a row is free, but the narrator's next try gets free Endowments and Twists.
    No third, and none on a ¡TILT! move.

twist:
  name: Twist
  icon: tornado
  cost: 3
  text: Announce any one fact or sudden event, with dice if you like. Explain nothing.
  limit: It can't undo history. If it's reasonable, it's an Endowment.
  callout: “The bridge is a sleeping giraffe. Was. It's awake.”

twist-again:
  name: Let's Twist Again
  icon: spinning-top
  cost: 3
  text: Put your own Twist on another player's Twist.
  callout: “Yes, the bridge is a giraffe. And it's late for its wedding.”

twist-from-a-hat:
  name: Twist from a Hat
  icon: magic-hat
  cost: 1
  text: Draw a suggestion from the Hat and unleash it however you please.
  limit: Only if you play with a Hat. Pay first, peek second.
  callout: “How bad can it be? Oh. Oh, it's bees.”

fudge:
  name: Fudge
  icon: chocolate-bar
  cost: 1
  text: Flip one die from failure to success, or the other way.
  limit: Never out of your Total Failure, or into someone else's. {{ ruling.fudge-sets.text }}
  callout: "{{ rule.meddling-order.text }}"

fiat:
  name: Fiat
  icon: imperial-crown
  cost: 10
  text: Overrule the dice. The Resolution ends as you say.
  limit: Not if anyone had a Total Failure, or over another Fiat.
  callout: >-
    1d6 beats 5d20 **{{ odds clash mine=1d6 theirs=5d20 : win }}** of the time. Or whenever you say so.

eraser:
  name: Super Double Evil Eraser of Doom
  icon: vortex
  cost: 10
  aliases: [Eraser]
  text: Rub out one established thing, for good. Nothing else can undo history.
  callout: “What volcano?”
