# Words that cards use. The rulebook lists them from here.
- {name: Sip, text: Gain a nectar.}
- {name: Wake, text: "Turn any bud to its bloom side, if there is one."}
- {name: Retire, text: "You may put a card from your hand or discard pile back in the box."}
