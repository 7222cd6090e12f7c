# Questions that each place answers, for the site's search. They are printed nowhere.

chapter.welcome:
  - Who runs the game?
  - Do we need a referee or dungeon master?
  - What kind of game is this?
  - Is there a GM?
  - Who is in charge?
  - What is this game about?
  - Is it meant to be serious?
the-whole-game-in-one-breath:
  - How do you play?
  - Give me the short version
  - What is the basic idea?
  - What are the basic rules?
  - What do we do in this game?
the-bring-it-rule:
  - How do you win?
  - Is it okay to be mean to other players?
  - I'm uncomfortable, can we pause?
  - Are there safety tools?
  - Can I say no to an idea?
  - Who wins the game?
  - What is the point of the game?
  - A joke went too far
  - How do I call a time-out?
  - Can I attack the other players?
where-are-we:
  - What world is it set in?
  - Can I mix genres?
  - What year is it?
  - What is the setting?
  - Can I play someone from any time or place?
what-you-need:
  - How long does a game take?
  - Can two people play?
  - What should I bring?
  - What does 3d8 mean?
  - What is the little cross after some rules?
  - How many players can there be?
  - Which dice do we need?
  - Can we play with six people?
  - We don't have enough dice
  - What does the dagger mean?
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
  - What are the steps to build a character?
  - Is there a point buy or a budget?
  - How many Traits do I get?
  - How many Powers do I start with?
what-are-you:
  - What classes or races are there?
  - Can I be an animal or an object?
  - What is a character concept for?
knack-and-shortcoming:
  - How specific must a Knack be?
  - What makes a good weakness?
  - Can my special skill be something general?
  - How do I choose a Knack?
  - How do I choose a Shortcoming?
  - Can I have two Knacks?
making-characters.powers:
  - How do I price a Power?
  - Can I cast spells or have superpowers?
  - How many dice can a Power have?
  - What should my Power's Drive Cost be?
  - How do I make up a Power?
making-characters.swag:
  - How do weapons and equipment work?
  - Do I have any money?
  - Does my gun run out of ammo?
  - How many dice does an item give?
  - Can I have a weapon or a vehicle?
  - Does Swag cost anything to use?
  - What is a property?
making-characters.traits:
  - What are the stats?
  - How do skills work?
  - When is a skill a d8, d12 or d20?
  - Can a skill be higher than its stat?
  - What is the most dice a Trait can have?
  - What is the difference between raw and specific Traits?
  - What are the five raw Traits?
  - Which die size does my Trait use?
  - None of my Traits fits
your-gotcha:
  - What happens when someone triggers my secret?
  - Can a GOTCHA! be something good for me?
  - I forgot to shout GOTCHA!
  - Can I hide things from the other players?
  - Can I have two GOTCHA!s?
  - When do I reveal my GOTCHA!?
  - Is my GOTCHA! secret?
  - Can I write a new GOTCHA!?
  - How do I set off a GOTCHA!?
your-drive:
  - How do I get more Drive Points?
  - Can I pick a different goal?
  - What are Drive Points for?
  - Are there hit points or mana?
  - What is a short-term or infinite Drive?
  - When does my Drive trigger?
  - Can I change my Drive?
  - What does it cost to swap Drives?
  - How do I write a good Drive?
  - What can I spend Drive Points on?
everybody-else:
  - How do I stat a monster?
  - Can an object come alive?
  - Do enemies get Powers?
  - How do I make an NPC?
  - Do NPCs have Drives?
six-we-made-earlier:
  - Are there pregens?
  - Who can I play without making someone?

agree-on-the-points:
  - How much ¡TILT! do I begin with?
  - How much is a Drive worth?
  - What are the starting resources?
  - How many Drive Points do I start with?
  - How many points do I get when my Drive triggers?
build-a-scenario:
  - How do we invent our own adventure?
  - Can we play in teams?
  - Why are our characters together?
  - How do we come up with a plot?
  - Do we need to prepare a story?
announce-yourself:
  - How do I introduce my character?
  - What is the catchphrase?
fill-the-hat:
  - When do we draw a Hat card?
  - Do we have to use the Hat?
  - Can spectators add ideas?
  - What goes in the Hat?
  - Who can put things in the Hat?
  - How does the Hat work?
six-disasters-to-go:
  - How do I use a scenario card?
  - Are there ready-made adventures?
  - Which part of the card do I read aloud?

framing-a-scene:
  - How do we set up a Scene?
  - How many things can I add to the opening?
  - How many times do we go round before playing?
  - Who decides where we are?
  - How do we start a Scene?
  - Are Endowments free while framing?
  - What can I add during framing?
  - When does framing stop?
taking-a-turn:
  - What can I do on my go?
  - How many actions do I get?
  - Is there initiative?
  - Can I pass?
  - We forgot whose go it is
  - When do we cut to a new Scene?
  - Can I control someone else's character?
  - What is the turn order?
  - Which way does play go round?
  - When does my Turn end?
  - When does a Scene end?
  - Who decides that the Scene is over?
  - Can I play an NPC on my Turn?
  - Can I take back what I just said?
  - How many rolls can I make in a Turn?
when-youre-not-there:
  - What if the party splits up?
  - What do I do while I'm off stage?
  - My character is not in this Scene
  - We are in different places
no-take-backs:
  - Can I retcon something?
  - Can I contradict what was said earlier?
  - Can I say it was all a dream?
  - Can I undo something that already happened?
  - Can an established fact be changed?

chapter.rolling-dice:
  - When do I have to roll?
  - How do I stop another player doing something?
  - Can I object to an action?
  - Who can call for a Resolution?
  - Do I need to roll for everything?
  - Can I just say that it works?
pool-against-pool:
  - How does combat work?
  - How do I attack or defend?
  - What number do I need?
  - Which dice go in my pool?
  - How much damage do I do?
  - Do I add the dice up?
  - How many dice do I roll?
  - Who wins a roll?
  - How much Inconvenience does the loser take?
  - What happens if I lose the roll?
  - How do I resolve a conflict?
when-nobody-objects:
  - Do I roll if no one opposes me?
  - Can I hurt someone who doesn't fight back?
  - Is there a difficulty number?
  - Nobody called for dice, do I succeed?
  - How do I inflict Inconvenience unopposed?
rolling-dice.total-failure:
  - All my dice missed
  - Is there a fumble or critical fail?
  - Who narrates my botch?
  - When do I roll 5d20?
  - I rolled no successes
  - I got zero successes, what happens?
  - Who describes a Total Failure?
  - How much Inconvenience comes from a Total Failure?
knacks-and-shortcomings:
  - What is the d10 for?
  - How much damage does a Knack do?
  - Can my Knack fail?
  - What happens if I try the thing I'm bad at?
  - How does a Knack work?
  - What do I roll for my Knack?
  - Does my opponent roll against my Knack?
  - I rolled double ones
  - Can I ever succeed at my Shortcoming?
rolling-dice.abusing-the-equipment:
  - Can I improvise a weapon?
  - Can I break someone's gear?
  - Can I use an item the wrong way?
  - Can Swag be damaged or broken?
  - Can I use Swag for something it wasn't meant for?
  - How many dice do I get for improvising?

chapter.getting-hurt:
  - How do I write down damage?
  - What counts as an injury?
what-inconvenience-does:
  - Do conditions give a penalty?
  - Does damage wear off between Scenes?
  - What does the number after an Inconvenience mean?
  - I got hit with the same thing twice
  - Does Inconvenience stack?
  - Does an Inconvenience take away dice?
  - How long does an Inconvenience last?
  - Is there a maximum Inconvenience?
ignoring-it:
  - Can I act while stuck or stunned?
  - Can I pay to push through a condition?
  - How much does it cost to Ignore an Inconvenience?
  - Can I still act with an Inconvenience?
  - Does Ignoring make it go away?
getting-rid-of-it:
  - How do I heal?
  - Can I cure a friend?
  - How do I get unstuck?
  - How do I remove an Inconvenience?
  - How do I get rid of damage or a condition?
  - Does healing take my Turn?
  - Can I repair my Swag?
  - Do spare successes carry over when healing?
killing-and-other-setbacks:
  - I'm dead, what now?
  - Can I be resurrected?
  - Am I out of the game?
  - How do I stop bleeding out?
  - Can my character die?
  - Can I kill another player's character?
  - Do dead characters still take Turns?
  - Can I come back as a ghost?
  - How do I heal a Mortal Wound?
  - Do I make a new character when I die?
getting-hurt.fatigue:
  - What are the tick boxes on my sheet?
  - How do I get my dice back?
  - Can I use the same skill again?
  - When do Powers recharge?
  - Does Swag wear out?
  - How often can I use a Power?
  - Can I use a Power twice in a Scene?
  - How much does it cost to refresh a Trait?
  - Can a Trait drop to zero dice?
  - What resets when a new Scene starts?
  - Why do I lose a die?
  - Can I pay to refresh a Power?
  - Is there a limit on using my Knack?

chapter.spending-tilt:
  - Can I interrupt when it's not my go?
  - Do I keep my ¡TILT! if my character dies?
  - When can I spend ¡TILT!?
  - Can I spend ¡TILT! on another player's Turn?
  - Is ¡TILT! the same as Drive Points?
earning-it:
  - What do I get for a joke?
  - Does a smile count?
  - Everybody laughed, do I get more?
  - Who hands out the points?
  - How do I earn ¡TILT!?
  - I have run out of ¡TILT!
  - Somebody fell off their chair
  - Can I lose ¡TILT!?
  - Is there ¡TILT! for making people laugh?
the-nine-moves:
  - What can I buy with ¡TILT!?
  - Is there a price list?
  - Do the move cards get used up?
  - What can I spend ¡TILT! on?
  - What do the moves cost?
endowment-or-twist:
  - How do I add something to the story?
  - Can I just happen to have the right item?
  - What is the difference between an Endowment and a Twist?
  - Can I gain a new Power, Trait or item during play?
  - How many dice can a new thing have?
changing-your-mind-for-you:
  - What happens after a second Change?
  - Can I make someone say something else?
meddling-with-dice:
  - Can I fix a bad roll?
  - Can I mess with an opponent's roll?
  - How do I escape a Total Failure?
  - Can I Fudge or Fiat a Total Failure?
  - Can I change the dice after they are rolled?

term.success:
  - What counts as a success on a die?
  - Is a 4 a success?
  - I rolled a 1
  - I rolled a 2 or a 3
  - Does a 20 count double?
  - Is the target number the same for a d20?
  - What happens on a 5 or a 6?
move.re-roll:
  - How much is a Re-roll?
  - Can I make my opponent roll again?
  - How many dice can I Re-roll?
move.change:
  - How do I veto what another player said?
  - How many Changes in a row are allowed?
  - Can I Change a Twist?
move.twist:
  - How do I make something unexpected happen?
  - How much is a Twist?
move.twist-again:
  - Can I Twist someone else's Twist?
  - Can I counter a Twist?
move.twist-from-a-hat:
  - What does it cost to draw from the Hat?
move.fudge:
  - Can I turn a failed die into a success?
  - How much is a Fudge?
move.fiat:
  - Can I pay to win a roll automatically?
  - How much is a Fiat?
  - Can a Fiat be overruled?
move.eraser:
  - How do I delete something from the story?
big-dice-or-lots-of-dice:
  - Is a d20 better than several d6s?
  - How likely is one die to succeed?
  - What is the chance of a Total Failure?
  - Are more dice better than bigger dice?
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
  - How many times can a GOTCHA! go off?
  - Does a GOTCHA! end my Turn?
ruling.drive-judges:
  - Can my Drive pay out twice in one Scene?
  - Who decides if I met my goal?
  - Can I farm Drive Points?
ruling.reasonable:
  - We disagree about a rule
  - Who decides if my Trait applies?
  - The vote is split
  - We can't agree
  - Who has the final say?
  - Who decides if an Endowment is reasonable?
ruling.spending-is-optional:
  - What happens at zero Drive Points?
  - Can I go into debt?
  - I have run out of Drive Points
  - Can Drive Points go negative?
  - I can't afford my Power
ruling.stock-dice:
  - What does an NPC with no stats roll?
  - Do monsters get Fatigue?
  - What are the default dice for an NPC?
  - Do NPCs get tired?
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
  - Who takes the first Turn?
ruling.which-traits:
  - Can I use several Traits at once?
  - Do I add my stat to my skill?
  - Do I roll my raw Trait as well as the specific one?
  - How many Traits can go into one roll?
  - Can I refresh a Trait in the middle of a roll?
ruling.npc-dice:
  - Who controls the monster's dice?
  - An NPC attacks me, do I roll for both?
  - Who rolls for the enemies?
ruling.winner-names:
  - Who chooses what happens to the loser?
  - Who makes up the condition?
  - Who decides what the Inconvenience is?
ruling.dead-heat:
  - We got the same number of successes
  - Who wins a draw?
  - What happens on a tie?
  - Is there a tiebreaker?
ruling.free-for-all:
  - Three of us want the same thing
  - Can a roll have more than two sides?
ruling.piling-in:
  - Can I help another player?
  - Can we gang up on someone?
  - Does assisting cost my Turn?
  - Who takes the damage when a team loses?
  - Can two of us attack together?
  - Do allies add their successes?
  - How does two against one work?
  - Can I attack several people at once?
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
  - Neither of us rolled a success
  - Both sides got zero successes
ruling.knack-meets-knack:
  - We both have a Knack for this
  - Can I block with my Knack?
ruling.knack-hurts-once:
  - Can I attack with my Knack every Turn?
ruling.hurt-npcs:
  - Can an NPC Ignore?
  - Does one hit stop the crisis?
ruling.no-forcing:
  - Can I force someone to use their weakness?
ruling.wound-clock:
  - How long before a Mortal Wound kills me?
  - How many points is an instant kill?
ruling.one-re-roll-each:
  - Can I Re-roll twice?
  - Which comes first, Fudge or Re-roll?
  - Who gets the last Re-roll?
  - How many Re-rolls can I buy?
  - Can I Re-roll a Re-roll?
ruling.fudge-sets:
  - Can I flip a die back?
  - How many dice can I Fudge?
  - Can I Fudge a Knack?
  - Can the same die be Fudged twice?
  - Can I Fudge more than one die?
  - Can a Fudged die be Re-rolled?
ruling.fiat-size:
  - How much damage can a Fiat do?
  - Is there a limit to what Fiat can say?
addition.the-clock:
  - When does the crisis happen?
  - Does the crisis start a new Scene?
  - What does the timekeeper do?
  - How do we know that the game is over?
  - When is the last Scene?
  - When does the game end?
  - We reached the ending too early
addition.crisis-dice:
  - What does the boss roll?
  - We beat the crisis, is it gone?
  - How strong is the crisis?
  - Who controls the crisis?
addition.gotcha-dice:
  - What are the dice on my slip for?
  - How much damage does a GOTCHA! do?
addition.dealt-characters:
  - Can I make a random character?
  - How many cards do we deal each?
