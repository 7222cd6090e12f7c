# Questions that each place answers, for the site's search. They are printed nowhere.

chapter.welcome:
  - Who runs the game?
  - Do we need a referee or dungeon master?
  - What kind of game is this?
the-whole-game-in-one-breath:
  - How do you play?
  - Give me the short version
  - What is the basic idea?
the-bring-it-rule:
  - How do you win?
  - Is it okay to be mean to other players?
  - I'm uncomfortable, can we pause?
  - Are there safety tools?
  - Can I say no to an idea?
where-are-we:
  - What world is it set in?
  - Can I mix genres?
  - What year is it?
what-you-need:
  - How long does a game take?
  - Can two people play?
  - What should I bring?
  - What does 3d8 mean?
  - What is the little cross after some rules?
setting-the-table:
  - What goes in the middle?
  - How do we lay everything out?
handout.start:
  - We have never played, where do we begin?
  - Can we start without reading the book?
  - What do I do with my slip?

chapter.making-characters:
  - How do I create a character?
  - How many points do I get to build with?
  - How many Powers or items can I take?
  - Is my character overpowered?
what-are-you:
  - What classes or races are there?
  - Can I be an animal or an object?
  - What is a character concept for?
knack-and-shortcoming:
  - How specific must a Knack be?
  - What makes a good weakness?
  - Can my special skill be something general?
making-characters.powers:
  - How do I price a Power?
  - Can I cast spells or have superpowers?
  - How many dice can a Power have?
making-characters.swag:
  - How do weapons and equipment work?
  - Do I have any money?
  - Does my gun run out of ammo?
  - How many dice does an item give?
making-characters.traits:
  - What are the stats?
  - How do skills work?
  - When is a skill a d8, d12 or d20?
  - Can a skill be higher than its stat?
  - What is the most dice a Trait can have?
your-gotcha:
  - What happens when someone triggers my secret?
  - Can a GOTCHA! be something good for me?
  - I forgot to shout GOTCHA!
  - Can I hide things from the other players?
  - Can I have two GOTCHA!s?
your-drive:
  - How do I get more Drive Points?
  - Can I pick a different goal?
  - What are Drive Points for?
  - Are there hit points or mana?
  - What is a short-term or infinite Drive?
everybody-else:
  - How do I stat a monster?
  - Can an object come alive?
  - Do enemies get Powers?
six-we-made-earlier:
  - Are there pregens?
  - Who can I play without making someone?

agree-on-the-points:
  - How much ¡TILT! do I begin with?
  - How much is a Drive worth?
  - What are the starting resources?
build-a-scenario:
  - How do we invent our own adventure?
  - Can we play in teams?
  - Why are our characters together?
announce-yourself:
  - How do I introduce my character?
  - What is the catchphrase?
fill-the-hat:
  - When do we draw a Hat card?
  - Do we have to use the Hat?
  - Can spectators add ideas?
six-disasters-to-go:
  - How do I use a scenario card?
  - Are there ready-made adventures?
  - Which part of the card do I read aloud?

framing-a-scene:
  - How do we set up a Scene?
  - How many things can I add to the opening?
  - How many times do we go round before playing?
  - Who decides where we are?
taking-a-turn:
  - What can I do on my go?
  - How many actions do I get?
  - Is there initiative?
  - Can I pass?
  - We forgot whose go it is
  - When do we cut to a new Scene?
  - Can I control someone else's character?
when-youre-not-there:
  - What if the party splits up?
  - What do I do while I'm off stage?
no-take-backs:
  - Can I retcon something?
  - Can I contradict what was said earlier?
  - Can I say it was all a dream?

chapter.rolling-dice:
  - When do I have to roll?
  - How do I stop another player doing something?
  - Can I object to an action?
pool-against-pool:
  - How does combat work?
  - How do I attack or defend?
  - What number do I need?
  - Which dice go in my pool?
  - How much damage do I do?
  - Do I add the dice up?
when-nobody-objects:
  - Do I roll if no one opposes me?
  - Can I hurt someone who doesn't fight back?
  - Is there a difficulty number?
rolling-dice.total-failure:
  - All my dice missed
  - Is there a fumble or critical fail?
  - Who narrates my botch?
  - When do I roll 5d20?
knacks-and-shortcomings:
  - What is the d10 for?
  - How much damage does a Knack do?
  - Can my Knack fail?
  - What happens if I try the thing I'm bad at?
rolling-dice.abusing-the-equipment:
  - Can I improvise a weapon?
  - Can I break someone's gear?
  - Can I use an item the wrong way?

chapter.getting-hurt:
  - How do I write down damage?
  - What counts as an injury?
what-inconvenience-does:
  - Do conditions give a penalty?
  - Does damage wear off between Scenes?
  - What does the number after an Inconvenience mean?
  - I got hit with the same thing twice
ignoring-it:
  - Can I act while stuck or stunned?
  - Can I pay to push through a condition?
getting-rid-of-it:
  - How do I heal?
  - Can I cure a friend?
  - How do I get unstuck?
killing-and-other-setbacks:
  - I'm dead, what now?
  - Can I be resurrected?
  - Am I out of the game?
  - How do I stop bleeding out?
getting-hurt.fatigue:
  - What are the tick boxes on my sheet?
  - How do I get my dice back?
  - Can I use the same skill again?
  - When do Powers recharge?
  - Does Swag wear out?

chapter.spending-tilt:
  - Can I interrupt when it's not my go?
  - Do I keep my ¡TILT! if my character dies?
earning-it:
  - What do I get for a joke?
  - Does a smile count?
  - Everybody laughed, do I get more?
  - Who hands out the points?
the-nine-moves:
  - What can I buy with ¡TILT!?
  - Is there a price list?
  - Do the move cards get used up?
endowment-or-twist:
  - How do I add something to the story?
  - Can I just happen to have the right item?
changing-your-mind-for-you:
  - What happens after a second Change?
  - Can I make someone say something else?
meddling-with-dice:
  - Can I fix a bad roll?
  - Can I mess with an opponent's roll?
  - How do I escape a Total Failure?

big-dice-or-lots-of-dice:
  - Is a d20 better than several d6s?
  - How likely is one die to succeed?
picking-a-fight:
  - What are my chances of winning?
  - Can we beat the crisis?
how-much-will-it-hurt:
  - What is the average damage?
sure-things-and-lost-causes:
  - How often does a Knack or Shortcoming work?
what-fatigue-costs:
  - Is it worth paying to refresh?
what-your-tilt-buys:
  - Is Re-roll or Fudge better value?
chapter.this-edition:
  - Who wrote this game?
  - Is this the official version?
  - What was changed from the original?
  - Which rules are house rules?

ruling.gotcha-again:
  - Does my GOTCHA! still work after it's revealed?
  - Can I dodge a GOTCHA!?
  - Can an NPC trigger my secret?
ruling.drive-judges:
  - Can my Drive pay out twice in one Scene?
  - Who decides if I met my goal?
  - Can I farm Drive Points?
ruling.reasonable:
  - We disagree about a rule
  - Who decides if my Trait applies?
  - The vote is split
ruling.spending-is-optional:
  - What happens at zero Drive Points?
  - Can I go into debt?
ruling.stock-dice:
  - What does an NPC with no stats roll?
  - Do monsters get Fatigue?
ruling.hat-arrives:
  - The card I drew doesn't fit the story
  - The Hat says we're somewhere else
  - Can I redraw?
ruling.hat-hazards:
  - What are the dice on a Hat card for?
  - How long does a Hat card last?
  - Do we discard drawn cards?
ruling.first-turn:
  - Who goes first?
  - Who begins the next Scene?
ruling.which-traits:
  - Can I use several Traits at once?
  - Do I add my stat to my skill?
ruling.npc-dice:
  - Who controls the monster's dice?
  - An NPC attacks me, do I roll for both?
ruling.winner-names:
  - Who chooses what happens to the loser?
  - Who makes up the condition?
ruling.dead-heat:
  - We got the same number of successes
  - Who wins a draw?
ruling.piling-in:
  - Can I help another player?
  - Can we gang up on someone?
  - Does assisting cost my Turn?
  - Who takes the damage when a team loses?
ruling.just-measuring:
  - I rolled nothing while healing
  - Can I fumble an unopposed roll?
ruling.does-it-hurt:
  - Does a fumble always cause damage?
  - Who narrates if we are all on the same side?
ruling.insult-to-injury:
  - Do I take damage twice when I fumble and lose?
ruling.double-disaster:
  - We both fumbled
  - Is nil-nil a tie?
ruling.knack-meets-knack:
  - We both have a Knack for this
  - Can I block with my Knack?
ruling.no-forcing:
  - Can I force someone to use their weakness?
ruling.wound-clock:
  - How long before a Mortal Wound kills me?
  - How many points is an instant kill?
ruling.one-re-roll-each:
  - Can I Re-roll twice?
  - Which comes first, Fudge or Re-roll?
  - Who gets the last Re-roll?
ruling.fudge-sets:
  - Can I flip a die back?
  - How many dice can I Fudge?
  - Can I Fudge a Knack?
ruling.fiat-size:
  - How much damage can a Fiat do?
  - Is there a limit to what Fiat can say?
addition.the-clock:
  - When does the game end?
  - When does the crisis happen?
  - We reached the ending too early
  - What does the timekeeper do?
addition.crisis-dice:
  - What does the boss roll?
  - We beat the crisis, is it gone?
addition.gotcha-dice:
  - What are the dice on my slip for?
  - How much damage does a GOTCHA! do?
addition.dealt-characters:
  - Can I make a random character?
  - How many cards do we deal each?
